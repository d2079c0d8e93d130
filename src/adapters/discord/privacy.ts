import { everyListed, MINT, type Privacy, type QueryContext } from "../../engine/index.ts";
import { liveRecords, seenMarks } from "./live-records.ts";
import { lookups } from "./lookups.ts";
import { botUsers } from "./members.ts";
import { escrowOf, grantId, grants, grantsTo, rewards, type Grant } from "./roles/state.ts";
import { choices } from "./staff/choices.ts";
import { passes } from "./staff/passes.ts";

const ownGrants = async (ctx: QueryContext): Promise<Grant[]> =>
  (await ctx.getMany(grants, await everyListed(ctx, grantsTo(ctx.player)))).filter((g) => !!g);

/**
 * Recorded reactions stay, or one that is still on its message would look new and recreate the
 * player.
 */
export const privacy: Privacy = {
  impersonal: [liveRecords, lookups, seenMarks, choices, rewards],
  own: [botUsers, passes],
  handled: [grants],
  collect: async (ctx) => ({ discord_roles: await ownGrants(ctx) }),

  // A queued role for a deleted player would hold up its server's queue.
  async erase(ctx) {
    for (const grant of await ownGrants(ctx)) {
      ctx.remove(grants, grantId(grant.role, grant.player));
      if (!grant.price) continue;
      await ctx.transfer({ from: escrowOf(grant), to: MINT, ...grant.price, reason: "deletion" });
      ctx.cancel(`discord role ${grant.order}`);
    }
  },
};
