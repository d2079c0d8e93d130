import { checkCharge, command, find, MINT, playerKey, Refusal } from "guildhall/sdk";
import { schemas, topicChanged, z, type CommandContext } from "guildhall/sdk";
import { adventureSettings, fieldTeam, fight, FightView, loadAdventurer } from "../../index.ts";
import { earnedBy } from "../earning.ts";
import { tell, tellMembers } from "../news.ts";
import { attackBonus, blowOf, bossFighter, featsOf, newRaid, rallied } from "../rules/raid.ts";
import { shareOf, statusOf, struck } from "../rules/raid.ts";
import { guildSettings } from "../settings.ts";
import { ATTACK, guildLevel, guildRecords, loadGuild, ownGuild, raids } from "../state.ts";
import { raidTimer, raidTopic, type Raid, type Seat } from "../state.ts";
import { Earned, RaidView, viewRaid } from "../views.ts";

function keepRaid(ctx: CommandContext, id: string, raid: Raid): void {
  ctx.put(raids, id, raid);
  topicChanged(ctx, raidTopic(id));
}

/** Marks a raid as lost, unless it has ended already. */
async function lose(ctx: CommandContext, { id, key, guild }: Seat): Promise<void> {
  const raid = await ctx.get(raids, id);
  if (raid?.status !== "running") return;
  keepRaid(ctx, id, { ...raid, status: "lost" });
  ctx.emit("guild_raid_lost", { boss: raid.boss.id }, key);
  tellMembers(ctx, guild, { what: "raid_lost", raidBoss: raid.boss.id });
}

async function payShares(ctx: CommandContext, raid: Raid): Promise<Map<string, number>> {
  const paid = new Map<string, number>();
  for (const attacker of raid.attackers) {
    const to = playerKey(attacker.id);
    if (!(await ctx.exists(to))) continue;
    // One full purse must not refuse the last blow for the whole guild.
    const terms = { subject: to, reason: "guild_raid_share", capped: true };
    const { coins = 0 } = await ctx.give({ coins: shareOf(raid, attacker) }, terms);
    paid.set(attacker.id, coins);
  }
  return paid;
}

async function win(
  ctx: CommandContext,
  { id, key, guild: before }: Seat,
  raid: Raid,
): Promise<void> {
  const { id: boss, xp } = raid.boss;
  const guild = { ...before, beaten: { ...before.beaten, [boss]: (before.beaten[boss] ?? 0) + 1 } };
  ctx.put(guildRecords, id, guild);
  ctx.cancel(raidTimer(id));

  const subject = await ctx.subject(key);
  ctx.emit(
    "guild_raid_won",
    { boss, ...featsOf(raid, guild, guildLevel(ctx, subject).level) },
    key,
  );
  ctx.emit("guild_advanced", { xp, level: guildLevel(ctx, subject, xp).level }, key);

  const paid = await payShares(ctx, raid);
  for (const player of new Set([...guild.members.map((member) => member.id), ...paid.keys()])) {
    tell(ctx, player, { what: "raid_won", raidBoss: boss, amount: paid.get(player) ?? 0 });
  }
}

export const endRaid = command({
  name: "end_guild_raid",
  summary: "Ends a raid whose time is up.",
  access: "system",
  input: z.strictObject({ guild: schemas.Reference }),
  async run(ctx, { guild }) {
    await lose(ctx, await loadGuild(ctx, guild));
    return {};
  },
});

export const startRaid = command({
  name: "start_guild_raid",
  summary: "As the leader, starts a raid. The guild's bank pays for it.",
  route: "POST /v1/players/{id}/guild/raids",
  access: "self",
  input: z.strictObject({ boss: schemas.Reference, maxPrice: schemas.MaxPrice }),
  result: RaidView,
  async run(ctx, { boss: bossId, maxPrice }) {
    const rules = ctx.settings(guildSettings);
    const boss = find(new Map(Object.entries(rules.bosses)), "raid_boss", bossId);
    const seat = await ownGuild(ctx, "leader");
    const { id, key } = seat;
    const last = await ctx.get(raids, id);
    if (last && statusOf(last, ctx.now) === "running") {
      throw new Refusal("guild_raid_running", { raidBoss: last.boss.id });
    }
    // The new timer replaces the last raid's, which may be due and not have fired yet.
    await lose(ctx, seat);

    const { cost } = boss;
    checkCharge({ currency: "coins", amount: cost }, maxPrice);
    const missing = cost - (await ctx.balance("coins", key));
    if (missing > 0) throw new Refusal("guild_bank_short", { cost, missing });
    const reason = `guild_raid:${bossId}`;
    await ctx.transfer({ from: key, to: MINT, currency: "coins", amount: cost, reason });

    const raid = newRaid(rules, bossId, boss, ctx.now);
    ctx.put(raids, id, raid);
    ctx.schedule(raidTimer(id), { at: raid.endsAt, command: endRaid, input: { guild: id } });
    tellMembers(ctx, seat.guild, { what: "raid_started", raidBoss: bossId });
    return viewRaid(ctx, raid);
  },
});

export const attackBoss = command({
  name: "attack_guild_raid",
  summary: "Sends the player's Adventure team against the boss. The last blow pays everyone.",
  route: "POST /v1/players/{id}/guild/attacks",
  access: "self",
  result: z.object({
    damage: z.int(),
    knockedOut: z.boolean().describe("The whole team fell."),
    fight: FightView.describe("The boss is the one defender, with the health that it had left."),
    raid: RaidView,
    earned: Earned,
  }),
  async run(ctx) {
    const rules = ctx.settings(guildSettings);
    const seat = await ownGuild(ctx, "member");
    const before = await ctx.get(raids, seat.id);
    if (!before || statusOf(before, ctx.now) !== "running") throw new Refusal("no_guild_raid");
    // The wait is the player's own, so neither a new raid nor a new guild shortens it.
    await ctx.useCooldown(ATTACK, rules.raid.attackCooldownSeconds);

    const adventure = ctx.settings(adventureSettings);
    const { level } = guildLevel(ctx, await ctx.subject(seat.key));
    const team = rallied(
      fieldTeam(adventure, await loadAdventurer(ctx)),
      attackBonus(rules, level),
    );
    const combat = { ...adventure.combat, rounds: rules.raid.rounds };
    const fought = fight(combat, team, [bossFighter(before)], ctx.random);
    const blow = blowOf(fought);
    const raid = struck(before, ctx.player, blow);
    keepRaid(ctx, seat.id, raid);
    ctx.emit("guild_raid_attacked", { boss: raid.boss.id, ...blow });

    const won = raid.status === "won";
    if (!won) tellMembers(ctx, seat.guild);
    const earned = won ? await earnedBy(ctx, seat.key, () => win(ctx, seat, raid)) : [];
    return { ...blow, fight: fought, raid: await viewRaid(ctx, raid), earned };
  },
});
