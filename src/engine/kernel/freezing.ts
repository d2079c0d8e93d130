import type { Command } from "./operations.ts";
import { Refusal } from "../../common/refusal.ts";
import { scopeOf } from "./scopes.ts";
import type { Subject } from "../ledger/subjects.ts";

/**
 * Refuses what a frozen player would do, or a key would do or report for them. Timers, staff and
 * grants go on, so the games in which they sit still end.
 */
export function refuseIfFrozen({ frozen }: Subject, command: Command): void {
  if (!frozen || command.whileFrozen) return;
  const scope = scopeOf(command);
  if (scope === "play" || scope === "events") throw new Refusal("frozen");
}
