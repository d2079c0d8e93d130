import { useState, type ReactNode } from "react";
import { Loaded, Panel, PlayerField, useAll, useTranslator } from "guildhall/web";
import { Days } from "./Days.tsx";

function Standing({ player }: { player: string }): ReactNode {
  return (
    <Loaded of={useAll("GET /v1/staff/players/{id}/calendars", {}, { player })}>
      {(all) => all.map((calendar) => <Days key={calendar.id} calendar={calendar} />)}
    </Loaded>
  );
}

/** Shows staff what a player sees. */
export default function CalendarsSection(): ReactNode {
  const t = useTranslator();
  const [player, setPlayer] = useState<string | null>();
  return (
    <>
      <Panel title={t.say("feature.calendars")} icon="calendar">
        <PlayerField onPick={setPlayer} />
      </Panel>
      {player && <Standing player={player} />}
    </>
  );
}
