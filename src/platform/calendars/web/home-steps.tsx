import type { ReactNode } from "react";
import { LinkButton, Step, useAll, useTranslator } from "guildhall/web";
import { CALENDARS } from "./reads.ts";

export function CalendarStep(): ReactNode {
  const t = useTranslator();
  const ready = useAll(CALENDARS, {}).data?.filter(({ status }) => status === "ready");
  return ready?.map(({ id, icon, name, claimedDays }) => (
    <Step key={id} icon={icon} title={name} text={t.say("calendars.ready")}>
      <LinkButton href="/calendars">{t.say("calendars.day", { day: claimedDays + 1 })}</LinkButton>
    </Step>
  ));
}
