import { BALANCE_LIMIT, command, MINT, Refusal, schemas } from "guildhall/sdk";
import { topicChanged, unwrap, z, type CommandContext } from "guildhall/sdk";
import { earnedBy } from "../earning.ts";
import { tell, tellMembers } from "../news.ts";
import { nameKey, otherMember, withDeposit, without } from "../rules/roster.ts";
import { GUILD, guildNames, guildRecords, ownGuild, raids, raidTimer } from "../state.ts";
import { raidTopic, type Guild, type Seat } from "../state.ts";
import { Earned } from "../views.ts";

/** Keeps a changed roster, and moves the lead if it has changed hands. */
async function reseat(ctx: CommandContext, before: Seat, guild: Guild): Promise<void> {
  const { id, key: subject } = before;
  ctx.put(guildRecords, id, guild);
  tellMembers(ctx, guild);
  if (guild.leader === before.guild.leader) return;
  ctx.setMembership(GUILD, before.guild.leader, { subject, leads: false });
  ctx.setMembership(GUILD, guild.leader, { subject, leads: true });
  tell(ctx, guild.leader, { what: "promoted", name: (await ctx.subject(subject)).name });
}

/** Paying the bank to the last member would let coins pass between players, so it is destroyed. */
export async function dissolve(ctx: CommandContext, { id, key }: Seat): Promise<void> {
  for (const [currency, amount] of Object.entries(await ctx.balances(key))) {
    await ctx.transfer({ from: key, to: MINT, currency, amount, reason: "guild_dissolved" });
  }
  ctx.remove(guildNames, nameKey((await ctx.subject(key)).name));
  ctx.remove(guildRecords, id);
  ctx.remove(raids, id);
  ctx.cancel(raidTimer(id));
  topicChanged(ctx, raidTopic(id));
  await ctx.dissolve(key);
}

export async function depart(
  ctx: CommandContext,
  seat: Seat,
  player: string,
  removed: boolean,
): Promise<void> {
  const rest = without(seat.guild, player);
  // A player can be deleted from a realm that no longer runs guilds.
  if (ctx.isRunning("guilds")) ctx.emit("guild_left", { player, removed }, seat.key);
  await (rest ? reseat(ctx, seat, rest) : dissolve(ctx, seat));
  ctx.setMembership(GUILD, player);
}

export const leaveGuild = command({
  name: "leave_guild",
  summary: "Leaves the guild. A leader is succeeded by the longest-standing member.",
  route: "POST /v1/players/{id}/guild/departure",
  access: "self",
  input: z.strictObject({
    dissolve: z
      .boolean()
      .default(false)
      .describe("The last member must agree that the guild ends, with its bank and banners."),
  }),
  result: z.object({ name: z.string(), dissolved: z.boolean() }),
  async run(ctx, input) {
    const seat = await ownGuild(ctx, "member");
    const { name } = await ctx.subject(seat.key);
    const dissolved = seat.guild.members.length === 1;
    if (dissolved && !input.dissolve) {
      throw new Refusal("last_guild_member", { bank: await ctx.balance("coins", seat.key) });
    }
    if (input.dissolve && !dissolved) throw new Refusal("guild_not_empty");
    await depart(ctx, seat, ctx.player, false);
    return { name, dissolved };
  },
});

export const removeMember = command({
  name: "remove_guild_member",
  summary: "As the leader, removes a member. They keep their share of a running raid.",
  route: "DELETE /v1/players/{id}/guild/members/{player}",
  access: "self",
  input: z.strictObject({ player: schemas.PlayerId }),
  async run(ctx, { player }) {
    const seat = await ownGuild(ctx, "leader");
    await depart(ctx, seat, unwrap(otherMember(seat.guild, player)), true);
    tell(ctx, player, { what: "removed", name: (await ctx.subject(seat.key)).name });
    return {};
  },
});

export const handOver = command({
  name: "hand_over_guild",
  summary: "As the leader, makes another member the leader.",
  route: "PUT /v1/players/{id}/guild/leader",
  access: "self",
  input: z.strictObject({ player: schemas.PlayerId }),
  async run(ctx, { player }) {
    const seat = await ownGuild(ctx, "leader");
    await reseat(ctx, seat, { ...seat.guild, leader: unwrap(otherMember(seat.guild, player)) });
    return {};
  },
});

export const deposit = command({
  name: "deposit_in_guild",
  summary: "Gives coins to the guild's bank, for good.",
  route: "POST /v1/players/{id}/guild/deposits",
  access: "self",
  input: z.strictObject({ amount: z.int().positive().max(BALANCE_LIMIT) }),
  result: z.object({ bank: z.int(), earned: Earned }),
  async run(ctx, { amount }) {
    const { id, key, guild } = await ownGuild(ctx, "member");
    const earned = await earnedBy(ctx, key, () =>
      ctx.transfer({ from: ctx.self, to: key, currency: "coins", amount, reason: "guild_deposit" }),
    );
    ctx.put(guildRecords, id, withDeposit(guild, ctx.player, amount));
    tellMembers(ctx, guild);
    return { bank: await ctx.balance("coins", key), earned };
  },
});
