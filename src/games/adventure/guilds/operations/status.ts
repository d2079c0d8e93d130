import { cooldowns, find, idOf, paging, query, schemas, toInstant } from "guildhall/sdk";
import { z, type Board, type QueryContext, type Standing } from "guildhall/sdk";
import { AchievementView, viewAchievements } from "../../../../platform/achievements/index.ts";
import { EMOJI } from "../content.ts";
import { waitingIn, type Queue } from "../rules/roster.ts";
import { guildSettings } from "../settings.ts";
import { ATTACK, GUILD, guildKey, guildRecords, loadGuild } from "../state.ts";
import { queueList, type Guild } from "../state.ts";
import { BossView, GuildCard, GuildView, Person, viewBoss, viewCards } from "../views.ts";
import { viewGuild, withPeople } from "../views.ts";

const boardOf = ({ content }: QueryContext): Board => find(content.boards, "board", "guilds");

/** The guilds in whose queue the player still waits. */
async function guildsAwaiting(ctx: QueryContext, queue: Queue): Promise<GuildCard[]> {
  const rules = ctx.settings(guildSettings);
  const listed = await ctx.list(queueList(queue, ctx.player), { limit: rules.waiting.most });
  const ids = listed.map(({ id }) => id);
  const records = await ctx.getMany(guildRecords, ids);
  const stands = (guild?: Guild): boolean =>
    guild !== undefined && waitingIn(rules, guild, queue, ctx.now).includes(ctx.player);
  return viewCards(
    ctx,
    ids.filter((_id, index) => stands(records[index])),
  );
}

/** Those in a guild's queue who have not joined another guild since. */
async function playersWaiting(
  ctx: QueryContext,
  guild: Guild,
  queue: Queue,
): Promise<z.output<typeof Person>[]> {
  const free = [];
  for (const id of waitingIn(ctx.settings(guildSettings), guild, queue, ctx.now)) {
    if (!(await ctx.membership(GUILD, id))) free.push({ id });
  }
  return withPeople(ctx, free);
}

const OwnGuild = z.object({
  guild: GuildView.nullable(),
  attackReadyAt: schemas.Instant.nullable().describe("Null when the player's team is rested."),
  invitations: z.array(GuildCard).describe("For a player in no guild: who has invited them."),
  requests: z.array(GuildCard).describe("For a player in no guild: whom they have asked."),
  asking: z.array(Person).describe("For a leader: who has asked to join."),
  invited: z.array(Person).describe("For a leader: who has not answered yet."),
});
export type OwnGuild = z.output<typeof OwnGuild>;

export const readOwnGuild = query({
  name: "read_own_guild",
  summary: "Reads a player's guild, and the invitations and requests that concern them.",
  route: "GET /v1/players/{id}/guild",
  access: "self",
  result: OwnGuild,
  async run(ctx) {
    const { attackCooldownSeconds } = ctx.settings(guildSettings).raid;
    const rested = cooldowns.readyAt(await ctx.subject(), ATTACK, attackCooldownSeconds, ctx.now);
    const membership = await ctx.membership(GUILD);
    const seat = membership && (await loadGuild(ctx, idOf(membership.subject)));
    const led = membership?.leads ? seat?.guild : undefined;
    return {
      guild: seat ? await viewGuild(ctx, seat) : null,
      attackReadyAt: rested === undefined ? null : toInstant(rested),
      invitations: seat ? [] : await guildsAwaiting(ctx, "invited"),
      requests: seat ? [] : await guildsAwaiting(ctx, "asking"),
      asking: led ? await playersWaiting(ctx, led, "asking") : [],
      invited: led ? await playersWaiting(ctx, led, "invited") : [],
    };
  },
});

export const readGuild = query({
  name: "read_guild",
  summary: "Reads any guild's members, bank, level, banners and raid.",
  route: "GET /v1/guilds/{guild}",
  access: "member",
  input: z.strictObject({ guild: schemas.Reference }),
  result: GuildView,
  run: async (ctx, { guild }) => viewGuild(ctx, await loadGuild(ctx, guild)),
});

const NAMESAKE_LIMIT = 5;

async function standingsOf(ctx: QueryContext, keys: string[]): Promise<Standing[]> {
  const standings = await Promise.all(keys.map((key) => ctx.standing(boardOf(ctx), key)));
  return standings.filter((standing) => standing !== undefined);
}

/** Older guilds may have names that look alike, so a name can give several. */
async function standingsCalled(ctx: QueryContext, name: string): Promise<Standing[]> {
  const isId = await ctx.get(guildRecords, name);
  const keys = isId ? [guildKey(name)] : await ctx.named(GUILD, name, NAMESAKE_LIMIT);
  return standingsOf(ctx, keys);
}

const MATCH_LIMIT = 50;

async function standingsMatching(ctx: QueryContext, text: string): Promise<Standing[]> {
  const starting = await ctx.namedFrom(GUILD, text, { limit: MATCH_LIMIT });
  const holding = await ctx.namedWith(GUILD, text, MATCH_LIMIT);
  const withId = (await ctx.get(guildRecords, text)) ? [guildKey(text)] : [];
  const keys = new Set([...starting.data, ...holding, ...withId]);
  return (await standingsOf(ctx, [...keys])).sort((a, b) => a.rank - b.rank);
}

export const listGuilds = query({
  name: "list_guilds",
  summary: "Lists guilds by their experience. Ties share a rank.",
  route: "GET /v1/guilds",
  access: "member",
  input: paging.Request.extend({
    name: schemas.line(512).optional().describe("Only the guild with this id or name."),
    search: schemas.line(512).optional().describe("Only guilds with this in their name."),
  }),
  result: paging.pageOf(GuildCard.extend({ rank: z.int() })),
  async run(ctx, { name, search, ...page }) {
    const { data, next } =
      name !== undefined
        ? { data: await standingsCalled(ctx, name), next: null }
        : search !== undefined
          ? paging.paginate(await standingsMatching(ctx, search), page)
          : await ctx.standings(boardOf(ctx), page);
    const ranks = new Map(data.map(({ subject, rank }) => [idOf(subject), rank]));
    const cards = await viewCards(ctx, [...ranks.keys()]);
    return { data: cards.map((card) => ({ ...card, rank: ranks.get(card.id) as number })), next };
  },
});

export const readGuildAchievements = query({
  name: "read_guild_achievements",
  summary: "Lists a guild's achievements, locked and unlocked.",
  route: "GET /v1/guilds/{guild}/achievements",
  access: "member",
  input: paging.Request.extend({ guild: schemas.Reference }),
  result: paging.pageOf(AchievementView.extend({ emoji: z.string() })),
  async run(ctx, { guild, ...page }) {
    const all = await viewAchievements(ctx, (await loadGuild(ctx, guild)).key);
    return paging.paginate(
      all.map((each) => ({ ...each, emoji: EMOJI[each.icon] ?? "🏆" })),
      page,
    );
  },
});

export const readGuildRules = query({
  name: "read_guild_rules",
  summary: "Gives what founding a guild costs, and the bosses of its raids, weakest first.",
  route: "GET /v1/guild-rules",
  access: "member",
  result: z.object({
    foundingCost: z.int(),
    places: z.int(),
    raid: z.object({ seconds: z.int(), attackCooldownSeconds: z.int(), rounds: z.int() }),
    bosses: z.array(BossView),
  }),
  run(ctx) {
    const rules = ctx.settings(guildSettings);
    const bosses = Object.entries(rules.bosses).map(([id, boss]) => viewBoss(ctx, { ...boss, id }));
    return { ...rules, bosses: bosses.sort((a, b) => a.level - b.level) };
  },
});
