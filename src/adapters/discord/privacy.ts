import { MINT, type Privacy } from "../../engine/index.ts";
import { undoSale } from "../../platform/offers/index.ts";
import { liveRecords, seenMarks } from "./live-records.ts";
import { lookups } from "./lookups.ts";
import { botUsers } from "./members.ts";
import { ownGrants } from "./roles/selling.ts";
import { enqueue, escrowOf, grantId, grants, levelRoleModes, rewards } from "./roles/state.ts";
import { choices } from "./staff/choices.ts";
import { passes } from "./staff/passes.ts";

/**
 * Recorded reactions stay, or one that is still on its message would look new and recreate the
 * player.
 */
export const privacy: Privacy = {
  impersonal: [liveRecords, lookups, seenMarks, choices, rewards, levelRoleModes],
  own: [botUsers, passes],
  handled: [grants],
  collect: async (ctx) => ({ discord_roles: await ownGrants(ctx) }),

  // A queued role for a deleted player would hold up its server's queue.
  async erase(ctx) {
    for (const grant of await ownGrants(ctx)) {
      ctx.remove(grants, grantId(grant.role, grant.player));
      // Otherwise a deletion would make a timed role last for good.
      if (grant.until !== undefined || (grant.lasts && grant.tried)) {
        enqueue(ctx, grant, grant.player, { removing: true, until: ctx.now });
      }
      if (!grant.price) continue;
      for (const receipt of grant.receipts ?? []) {
        await undoSale(ctx, grant.player, { ...receipt, spans: [] });
      }
      await ctx.transfer({ from: escrowOf(grant), to: MINT, ...grant.price, reason: "deletion" });
      ctx.cancel(`discord role ${grant.order}`);
    }
  },
};
