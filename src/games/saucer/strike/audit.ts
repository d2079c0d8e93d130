import type { QueryContext } from "guildhall/sdk";
import { listHolds } from "../cookies/index.ts";
import { HOLD } from "./escrow.ts";
import { encounters, OPEN_LIST } from "./state.ts";

export async function auditEscrow(ctx: QueryContext): Promise<string[]> {
  const open = await ctx.getMany(encounters, await ctx.listAll(OPEN_LIST));
  const committed = new Map<string, number>();
  for (const { id, committed: amount } of open.flatMap((each) => each?.fight.party ?? [])) {
    committed.set(id, (committed.get(id) ?? 0) + amount);
  }
  const holds = (await listHolds(ctx)).filter(({ game }) => game === HOLD);
  const held = new Map(holds.map(({ player, amount }) => [player, amount]));
  return [...new Set([...committed.keys(), ...held.keys()])].flatMap((player) => {
    const [owed = 0, kept = 0] = [committed.get(player), held.get(player)];
    if (owed === kept) return [];
    return `${player} has committed ${owed} to open encounters, and the vault holds ${kept}.`;
  });
}
