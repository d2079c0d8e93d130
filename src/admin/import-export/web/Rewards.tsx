import type { ReactNode } from "react";
import { useStrings } from "guildhall/web";
import { strings } from "./strings.ts";

interface RewardsProps {
  amounts: Record<string, number> | undefined;
  message: "rewardsDue" | "rewardsPaid" | "rewardsTaken" | "withRewards";
  children: (sentence: string) => ReactNode;
}

/** A sentence about an import's achievement rewards, drawn only when there are any. */
export function Rewards({ amounts = {}, message, children }: RewardsProps): ReactNode {
  const t = useStrings(strings);
  const parts = Object.entries(amounts).map(([currency, amount]) => t.money(amount, currency));
  return parts.length > 0 && children(t.say(message, { amounts: t.list(parts) }));
}
