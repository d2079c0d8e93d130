import type { Command } from "./operations.ts";
import { Refusal } from "../../common/refusal.ts";
import { scopeOf } from "./scopes.ts";
import type { Subject } from "../ledger/subjects.ts";

/**
 * Refuses a frozen player's own commands, and a key's on their behalf. Timers, staff and grants
 * still work, so their open games can end.
 */
export function refuseIfFrozen({ frozen }: Subject, command: Command): void {
  if (!frozen || command.whileFrozen) return;
  const scope = scopeOf(command);
  if (scope === "play" || scope === "events") throw new Refusal("frozen");
}
