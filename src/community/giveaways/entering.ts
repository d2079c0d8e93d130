import { between, command, paging, query, Refusal, z } from "guildhall/sdk";
import type { CommandContext, Privacy, QueryContext } from "guildhall/sdk";
import { judgeRequirements, paramsOf, RequirementView } from "../../platform/offers/index.ts";
import { ALL_GIVEAWAYS, entries, entriesBy, entryId, findGiveaway, GiveawayId } from "./state.ts";
import { giveaways, OPEN_GIVEAWAYS, putGiveaway, type Giveaway } from "./state.ts";
import { GiveawayView, viewGiveaway } from "./views.ts";

export const OPEN_LIMIT = 20;
/** Those that ended are shown while they are among this many of the latest. */
const LATEST = 10;
const HIGHEST_LOT = 2 ** 48;

const Which = z.strictObject({ giveaway: GiveawayId });

export const OwnView = GiveawayView.extend({
  requires: z.array(RequirementView),
  entered: z.boolean(),
});
export type OwnView = z.output<typeof OwnView>;

const viewOwn = async (ctx: QueryContext, giveaway: Giveaway): Promise<OwnView> => ({
  ...(await viewGiveaway(ctx, giveaway)),
  requires: await judgeRequirements(ctx, giveaway.requires),
  entered: (await ctx.get(entries, entryId(giveaway.id, ctx.player))) !== undefined,
});

export const readGiveaways = query({
  name: "read_own_giveaways",
  summary: "Lists the open giveaways, the soonest to end first, and then the latest that ended.",
  route: "GET /v1/players/{id}/giveaways",
  access: "self",
  result: paging.pageOf(OwnView),
  async run(ctx) {
    const open = await ctx.listPage(giveaways, OPEN_GIVEAWAYS, { limit: OPEN_LIMIT });
    const latest = await ctx.listPage(giveaways, ALL_GIVEAWAYS, { limit: LATEST });
    const over = latest.data.filter(({ status }) => status === "drawing" || status === "ended");
    const data = [];
    for (const giveaway of [...open.data, ...over]) data.push(await viewOwn(ctx, giveaway));
    return { data, next: null };
  },
});

export const readGiveaway = query({
  name: "read_own_giveaway",
  summary: "Reads one giveaway, as it stands for a player.",
  route: "GET /v1/players/{id}/giveaways/{giveaway}",
  access: "self",
  input: Which,
  result: OwnView,
  run: async (ctx, { giveaway }) => viewOwn(ctx, await findGiveaway(ctx, giveaway)),
});

async function findOpen(ctx: QueryContext, id: number): Promise<Giveaway> {
  const giveaway = await findGiveaway(ctx, id);
  if (giveaway.status !== "open" || ctx.now >= giveaway.endsAt) throw new Refusal("giveaway_over");
  return giveaway;
}

const Standing = z.object({ name: z.string(), entrants: z.int() });

export const enterGiveaway = command({
  name: "join_giveaway",
  summary: "Enters a giveaway, for nothing. Entering again changes nothing.",
  route: "PUT /v1/players/{id}/giveaways/{giveaway}",
  access: "self",
  input: Which,
  result: Standing,
  async run(ctx, { giveaway: id }) {
    const { player } = ctx;
    const giveaway = await findOpen(ctx, id);
    if (await ctx.get(entries, entryId(id, player))) return giveaway;
    const unmet = (await judgeRequirements(ctx, giveaway.requires)).find(({ met }) => !met);
    if (unmet) throw new Refusal("giveaway_locked", paramsOf(unmet));
    const lot = between(ctx.random, 0, HIGHEST_LOT);
    ctx.put(entries, entryId(id, player), { giveaway: id, player, lot });
    const joined = { ...giveaway, entrants: giveaway.entrants + 1 };
    putGiveaway(ctx, joined);
    return joined;
  },
});

async function withdraw(ctx: CommandContext, giveaway: Giveaway): Promise<Giveaway> {
  const id = entryId(giveaway.id, ctx.player);
  if (!(await ctx.get(entries, id))) return giveaway;
  ctx.remove(entries, id);
  if (giveaway.status !== "open") return giveaway;
  const left = { ...giveaway, entrants: giveaway.entrants - 1 };
  putGiveaway(ctx, left);
  return left;
}

export const leaveGiveaway = command({
  name: "quit_giveaway",
  summary: "Takes a player's entry out of an open giveaway.",
  route: "DELETE /v1/players/{id}/giveaways/{giveaway}",
  access: "self",
  whileFrozen: true,
  input: Which,
  result: Standing,
  run: async (ctx, { giveaway }) => withdraw(ctx, await findOpen(ctx, giveaway)),
});

/** Without the lots, which would tell a player their chances. */
async function enteredBy(ctx: QueryContext): Promise<number[]> {
  const own = await ctx.getMany(entries, await ctx.listAll(entriesBy(ctx.player)));
  return own.flatMap((entry) => entry?.giveaway ?? []);
}

export const privacy: Privacy = {
  // A giveaway has staff's words, and only the ids of its winners.
  impersonal: [giveaways],
  handled: [entries],
  collect: async (ctx) => ({ giveaways_entered: await enteredBy(ctx) }),
  async erase(ctx) {
    for (const id of await enteredBy(ctx)) await withdraw(ctx, await findGiveaway(ctx, id));
  },
};
