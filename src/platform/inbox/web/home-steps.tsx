import type { ReactNode } from "react";
import { LinkButton, Step, useStrings } from "guildhall/web";
import { useClaimCount } from "./reads.ts";
import { strings } from "./strings.ts";

export function InboxStep(): ReactNode {
  const t = useStrings(strings);
  const count = useClaimCount();
  if (count === 0) return null;
  return (
    <Step icon="present" title={t.say("waiting", { count })} text={t.say("waitingText")}>
      <LinkButton href="/inbox">{t.say("open")}</LinkButton>
    </Step>
  );
}
