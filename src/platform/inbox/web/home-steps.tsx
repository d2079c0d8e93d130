import type { ReactNode } from "react";
import { LinkButton, Step, useStrings } from "guildhall/web";
import { useSummary } from "./reads.ts";
import { strings } from "./strings.ts";

export function InboxStep(): ReactNode {
  const t = useStrings(strings);
  const count = useSummary()?.waiting ?? 0;
  if (count === 0) return null;
  return (
    <Step icon="present" title={t.say("waiting", { count })} text={t.say("waitingText")}>
      <LinkButton href="/inbox">{t.say("open")}</LinkButton>
    </Step>
  );
}
