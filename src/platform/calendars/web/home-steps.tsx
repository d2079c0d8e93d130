import type { ReactNode } from "react";
import { LinkButton, Step, useAll, useTranslator } from "guildhall/web";
import { CALENDARS } from "./reads.ts";

export function CalendarStep(): ReactNode {
  const t = useTranslator();
  const ready = useAll(CALENDARS, {}).data?.find(({ status }) => status === "ready");
  if (!ready) return null;
  return (
    <Step icon={ready.icon} title={ready.name} text={t.say("calendars.ready")}>
      <LinkButton href="/calendars">
        {t.say("calendars.day", { day: ready.claimedDays + 1 })}
      </LinkButton>
    </Step>
  );
}
