import { isAtLeast, Refusal, staffMembers, type QueryContext } from "../../engine/index.ts";

/** A member of staff acts on another only from a higher role, and so never on themselves. */
export async function requireHigherRole(ctx: QueryContext): Promise<void> {
  const { caller, player } = ctx;
  if (caller.kind !== "player") return;
  if (caller.id === player) throw new Refusal("not_outranked");
  const [own, theirs] = await ctx.getMany(staffMembers, [caller.id, player]);
  if (!theirs) return;
  const outranks = [own?.role, caller.role].some((role) => role && !isAtLeast(theirs.role, role));
  if (!outranks) throw new Refusal("not_outranked");
}
