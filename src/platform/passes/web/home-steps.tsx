import type { ReactNode } from "react";
import { LinkButton, Step, useAll, useStrings } from "guildhall/web";
import { hasParts, PASSES } from "./reads.ts";
import { strings } from "./strings.ts";

export function PassStep(): ReactNode {
  const t = useStrings(strings);
  const pass = useAll(PASSES, {}).data?.find(({ due }) => hasParts(due));
  if (!pass) return null;
  return (
    <Step icon={pass.icon} color={pass.color} title={pass.name} text={t.say("waiting")}>
      <LinkButton href="/passes">{t.say("see")}</LinkButton>
    </Step>
  );
}
