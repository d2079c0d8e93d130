import { z } from "zod";
import type { Slot } from "./content/content.ts";
import type { CommandContext, QueryContext } from "./context.ts";
import { defineDocument } from "./documents.ts";
import { Refusal } from "./refusal.ts";

const Membership = z.object({
  /** The group's subject key. */
  subject: z.string(),
  /** Whether the player buys and equips for it. */
  leads: z.boolean(),
});
export type Membership = z.output<typeof Membership>;

/** A player is in at most one group of each kind. */
export const memberships = defineDocument({ kind: "membership", version: 1, schema: Membership });

export const membershipOf = (
  ctx: QueryContext,
  kind: string,
  player = ctx.player,
): Promise<Membership | undefined> => ctx.get(memberships, `${kind}:${player}`);

/** With no membership, the player is in no group of that kind. */
export function setMembership(
  ctx: CommandContext,
  kind: string,
  player: string,
  membership?: Membership,
): void {
  if (membership) ctx.put(memberships, `${kind}:${player}`, membership);
  else ctx.remove(memberships, `${kind}:${player}`);
}

/** The key of the player's group. Refuses with `not_in_<kind>` or `not_<kind>_leader`. */
export async function groupOf(
  ctx: QueryContext,
  kind: string,
  as: "member" | "leader",
): Promise<string> {
  const membership = await membershipOf(ctx, kind);
  if (!membership) throw new Refusal(`not_in_${kind}`);
  if (as === "leader" && !membership.leads) throw new Refusal(`not_${kind}_leader`);
  return membership.subject;
}

/** For whom the player fills a slot: themselves, or the group that they lead. */
export const holderOf = async (ctx: QueryContext, { subject }: Slot): Promise<string> =>
  subject === "player" ? ctx.self : groupOf(ctx, subject, "leader");
