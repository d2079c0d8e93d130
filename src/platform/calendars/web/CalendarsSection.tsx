import type { ReactNode } from "react";
import { Loaded, PlayerLookup, useAll, useTranslator } from "guildhall/web";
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
  return <PlayerLookup title={t.say("feature.calendars")} icon="calendar" View={Standing} />;
}
