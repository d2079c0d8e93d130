import { useState, type ReactNode } from "react";
import {
  Button,
  Loaded,
  PageHeader,
  Reveal,
  useAll,
  useCommand,
  useTranslator,
} from "guildhall/web";
import { Days } from "./Days.tsx";
import { CALENDARS, type Calendar } from "./reads.ts";

function Claimable({ calendar }: { calendar: Calendar }): ReactNode {
  const t = useTranslator();
  const claim = useCommand("POST /v1/players/{id}/calendars/{calendar}/claims", {
    stale: [CALENDARS],
  });
  const [paid, setPaid] = useState<{ day: number; gained: Record<string, number> }>();
  const collect = async (): Promise<void> =>
    setPaid((await claim.send({ calendar: calendar.id }))?.result);
  return (
    <Days calendar={calendar}>
      {calendar.status === "ready" && (
        <Button variant="primary" icon="present" pending={claim.pending} onClick={collect}>
          {t.say("calendars.claim", { day: calendar.claimedDays + 1 })}
        </Button>
      )}
      {paid && (
        <Reveal
          title={t.say("calendars.day", { day: paid.day })}
          gained={paid.gained}
          onClose={() => setPaid(undefined)}
        />
      )}
    </Days>
  );
}

export default function CalendarsPage(): ReactNode {
  const t = useTranslator();
  return (
    <>
      <PageHeader icon="calendar" title={t.say("feature.calendars")} />
      <Loaded of={useAll(CALENDARS, {})}>
        {(all) => all.map((calendar) => <Claimable key={calendar.id} calendar={calendar} />)}
      </Loaded>
    </>
  );
}
