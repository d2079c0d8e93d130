import type { Params } from "guildhall/rules";
import type { Happening } from "../state.ts";

/** The message that tells a line of the log, in chat and on the web alike. */
export function tell(
  { kind, who, amount }: Happening,
  party: readonly { id: string; name: string }[],
): [key: string, params: Params] {
  const player = party.find(({ id }) => id === who)?.name ?? "";
  return [`strike.log_${kind}`, { player, boss_move: who, amount }];
}
