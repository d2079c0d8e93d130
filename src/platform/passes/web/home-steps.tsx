import type { ReactNode } from "react";
import { LinkButton, Step, useAll, useStrings } from "guildhall/web";
import { hasParts, PASSES } from "./reads.ts";
import { strings } from "./strings.ts";

export function PassStep(): ReactNode {
  const t = useStrings(strings);
  const passes = useAll(PASSES, {}).data?.filter(({ due }) => hasParts(due));
  return passes?.map(({ id, icon, color, name }) => (
    <Step key={id} icon={icon} color={color} title={name} text={t.say("waiting")}>
      <LinkButton href="/passes">{t.say("see")}</LinkButton>
    </Step>
  ));
}
