import { playerKey, schemas, toInstant, z, type QueryContext } from "guildhall/sdk";
import { Effects } from "../index.ts";
import { BANNER_SLOT } from "./banners/items.ts";
import { attackBonus, shareOf, statusOf } from "./rules/raid.ts";
import { guildSettings, type Boss } from "./settings.ts";
import { guildKey, guildLevel, guildRecords, RAID_STATUSES, raids } from "./state.ts";
import type { Raid, Seat } from "./state.ts";

export const Earned = z.array(z.string()).describe("The achievements that it earned the guild.");

export const Person = z.object({
  id: z.string(),
  name: z.string(),
  equipped: z.record(z.string(), z.string()),
  image: z.string().nullable(),
});
type Person = z.output<typeof Person>;

/** Adds each player's name and look. A player who no longer exists is left out. */
export async function withPeople<Row extends { id: string }>(
  ctx: QueryContext,
  rows: readonly Row[],
): Promise<(Row & Person)[]> {
  const players = await ctx.subjects(rows.map(({ id }) => playerKey(id)));
  return rows.flatMap((row, index) => {
    const player = players[index];
    if (!player) return [];
    return { ...row, name: player.name, equipped: player.equipped, image: player.image ?? null };
  });
}

export const GuildCard = z.object({
  id: z.string(),
  name: z.string(),
  banner: z.string().nullable(),
  level: z.int(),
  xp: z.int(),
  raidsWon: z.int(),
  size: z.int(),
  places: z.int(),
  open: z.boolean().describe("Anyone may join without waiting for the leader."),
});
export type GuildCard = z.output<typeof GuildCard>;

async function viewCard(ctx: QueryContext, { id, key, guild }: Seat): Promise<GuildCard> {
  const subject = await ctx.subject(key);
  return {
    id,
    name: subject.name,
    banner: subject.equipped[BANNER_SLOT] ?? null,
    level: guildLevel(ctx, subject).level,
    xp: subject.stats.guild_xp ?? 0,
    raidsWon: subject.stats.guild_raids_won ?? 0,
    size: guild.members.length,
    places: ctx.settings(guildSettings).places,
    open: guild.open,
  };
}

/** A guild that was dissolved since its id was read is left out. */
export async function viewCards(ctx: QueryContext, ids: readonly string[]): Promise<GuildCard[]> {
  const records = await ctx.getMany(guildRecords, ids);
  const subjects = await ctx.subjects(ids.map(guildKey));
  const seats = ids.flatMap((id, index) => {
    const guild = records[index];
    return guild && subjects[index] ? { id, key: guildKey(id), guild } : [];
  });
  return Promise.all(seats.map((seat) => viewCard(ctx, seat)));
}

export const BossView = z.object({
  id: z.string(),
  name: z.string(),
  icon: z.string(),
  emoji: z.string(),
  color: z.string(),
  level: z.int(),
  health: z.int(),
  attack: z.int(),
  defence: z.int(),
  effects: Effects,
  cost: z.int(),
  purse: z.int(),
  xp: z.int(),
});
export type BossView = z.output<typeof BossView>;

export const viewBoss = (ctx: QueryContext, boss: Boss & { id: string }): BossView => ({
  ...boss,
  name: boss.name[ctx.locale],
});

export const RaidView = z
  .object({
    boss: BossView,
    health: z.int().describe("What the boss has left."),
    status: z.enum(RAID_STATUSES),
    endsAt: schemas.Instant,
    attackers: z.array(
      Person.extend({
        attacks: z.int(),
        damage: z.int(),
        knockouts: z.int(),
        share: z.int().describe("The coins that a win pays, or paid, for this damage."),
      }),
    ),
  })
  .meta({ title: "Raid" });
export type RaidView = z.output<typeof RaidView>;

export async function viewRaid(ctx: QueryContext, raid: Raid): Promise<RaidView> {
  const attackers = raid.attackers.map((each) => ({ ...each, share: shareOf(raid, each) }));
  return {
    boss: viewBoss(ctx, raid.boss),
    health: raid.health,
    status: statusOf(raid, ctx.now),
    endsAt: toInstant(raid.endsAt),
    attackers: await withPeople(ctx, attackers),
  };
}

export const GuildView = GuildCard.extend({
  levelProgress: z.object({ into: z.int(), span: z.int().nullable() }),
  attackBonus: z.int().describe("The percent that its level adds to attack in raids."),
  bank: z.int(),
  leader: z.string(),
  members: z
    .array(Person.extend({ since: schemas.Instant, deposited: z.int() }))
    .describe("The longest-standing first."),
  banners: z.array(z.string()).describe("Those that it owns."),
  beaten: z.record(z.string(), z.int()).describe("Wins, by boss."),
  raid: RaidView.nullable().describe("The running raid, or else the last one."),
});
export type GuildView = z.output<typeof GuildView>;

export async function viewGuild(ctx: QueryContext, seat: Seat): Promise<GuildView> {
  const { leader, members, beaten } = seat.guild;
  const subject = await ctx.subject(seat.key);
  const { level, ...levelProgress } = guildLevel(ctx, subject);
  const raid = await ctx.get(raids, seat.id);
  const dated = members.map((member) => ({ ...member, since: toInstant(member.since) }));
  return {
    ...(await viewCard(ctx, seat)),
    levelProgress,
    attackBonus: attackBonus(ctx.settings(guildSettings), level),
    bank: await ctx.balance("coins", seat.key),
    leader,
    members: await withPeople(ctx, dated),
    banners: Object.keys(subject.items),
    beaten,
    raid: raid ? await viewRaid(ctx, raid) : null,
  };
}
