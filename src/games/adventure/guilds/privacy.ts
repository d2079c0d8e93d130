import { idOf, type Privacy } from "guildhall/sdk";
import { depart } from "./operations/members.ts";
import { forget } from "./rules/roster.ts";
import { GUILD, guildNames, guildRecords, loadGuild, queueList, raids, QUEUES } from "./state.ts";

/** A guild's name is the guild's, and goes with its last member. */
export const privacy: Privacy = {
  impersonal: [raids],
  handled: [guildRecords, guildNames],

  async collect(ctx) {
    const membership = await ctx.membership(GUILD);
    const seat = membership && (await loadGuild(ctx, idOf(membership.subject)));
    return {
      guild: seat && {
        ...seat.guild.members.find(({ id }) => id === ctx.player),
        id: seat.id,
        name: (await ctx.subject(seat.key)).name,
        leads: membership.leads,
      },
      guild_invitations: await ctx.listAll(queueList("invited", ctx.player)),
      guild_requests: await ctx.listAll(queueList("asking", ctx.player)),
    };
  },

  async erase(ctx, forgetText) {
    const { player } = ctx;
    for (const queue of QUEUES) {
      for (const id of await ctx.listAll(queueList(queue, player))) {
        ctx.put(guildRecords, id, forget((await loadGuild(ctx, id)).guild, player));
      }
    }
    const membership = await ctx.membership(GUILD);
    if (!membership) return;
    const seat = await loadGuild(ctx, idOf(membership.subject));
    if (seat.guild.members.length === 1) forgetText((await ctx.subject(seat.key)).name);
    await depart(ctx, seat, player, false);
  },
};
