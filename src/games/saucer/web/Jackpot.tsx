import type { ReactNode } from "react";
import { Money, useStrings } from "guildhall/web";
import { strings } from "./strings.ts";

/** A new or just emptied jackpot says how it fills, where a 0 would look like a fault. */
export function Jackpot({ amount }: { amount: number }): ReactNode {
  const t = useStrings(strings);
  return amount > 0 ? (
    <Money amount={amount} currency="cookies" />
  ) : (
    <small>{t.say("jackpotGrows")}</small>
  );
}
