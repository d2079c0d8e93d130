import { z } from "zod";
import type { Slot } from "../content/definitions.ts";
import type { LedgerWrites, LedgerReads } from "./context.ts";
import { defineStored } from "./storage/documents.ts";
import { Refusal } from "../../common/refusal.ts";

const Membership = z.object({
  /** The group's subject key. */
  subject: z.string(),
  /** Whether the player buys and equips for it. */
  leads: z.boolean(),
});
export type Membership = z.output<typeof Membership>;

/** A player is in at most one group of each kind. */
export const memberships = defineStored({ kind: "membership", version: 1, schema: Membership });

export const membershipOf = (
  ctx: LedgerReads,
  kind: string,
  player = ctx.player,
): Promise<Membership | undefined> => ctx.get(memberships, `${kind}:${player}`);

/** With no membership, the player is in no group of that kind. */
export function setMembership(
  ctx: LedgerWrites,
  kind: string,
  player: string,
  membership?: Membership,
): void {
  if (membership) ctx.put(memberships, `${kind}:${player}`, membership);
  else ctx.remove(memberships, `${kind}:${player}`);
}

/** The key of the player's group. Refuses with `not_in_<kind>` or `not_<kind>_leader`. */
export async function groupOf(
  ctx: LedgerReads,
  kind: string,
  as: "member" | "leader",
): Promise<string> {
  const membership = await membershipOf(ctx, kind);
  if (!membership) throw new Refusal(`not_in_${kind}`);
  if (as === "leader" && !membership.leads) throw new Refusal(`not_${kind}_leader`);
  return membership.subject;
}

/** For whom the player fills a slot: themselves, or the group that they lead. */
export const holderOf = async (ctx: LedgerReads, { subject }: Slot): Promise<string> =>
  subject === "player" ? ctx.self : groupOf(ctx, subject, "leader");
