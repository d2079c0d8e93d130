import { command, effect, paging, query, Refusal, schemas, z } from "guildhall/sdk";
import { toInstant, type CommandContext } from "guildhall/sdk";
import { Bundle, checkBundle, durationBetween, millisecondsOf } from "../../../engine/index.ts";
import { Requirement } from "../../../engine/index.ts";
import {
  checkRequirements,
  keeperOf,
  prizes,
  settlePrize,
} from "../../../platform/offers/index.ts";
import { draw, drawGiveaway, dropEntries, prizeId, REDRAW_DAYS, setTimer } from "../drawing.ts";
import { OPEN_LIMIT } from "../entering.ts";
import { USUAL_REQUIREMENTS } from "../rules/terms.ts";
import { giveawayMenu } from "../settings.ts";
import { ALL_GIVEAWAYS, entriesIn, findGiveaway, GiveawayId, giveaways } from "../state.ts";
import { OPEN_GIVEAWAYS, putGiveaway, type Giveaway } from "../state.ts";
import { GiveawayView, viewGiveaway } from "../views.ts";

declare module "guildhall/sdk" {
  interface Notices {
    giveaway_started: Pick<GiveawayView, "id" | "name" | "gives" | "places" | "endsAt">;
  }
}

const MOST_WINNERS = 50;
/** With the redraws, so that a giveaway's document stays small. */
const MOST_DRAWN = 200;

const staffOnly = { access: "staff", scope: "grants" } as const;

const Terms = z.strictObject({
  name: schemas.line(80).describe("What is given away."),
  gives: Bundle.refine((gives) => Object.keys(gives).length <= 10, "give 10 parts at most")
    .optional()
    .describe("What each winner is paid. Left out, staff hand a prize over."),
  places: z.int().positive().max(MOST_WINNERS).default(1).describe("How many win."),
  lasts: durationBetween("1m", "90d"),
  requires: z
    .array(Requirement)
    .max(10)
    .default(USUAL_REQUIREMENTS)
    .describe("Left out, an account must be 14 days old. With `[]`, anyone may enter."),
  reason: schemas.StaffReason,
});

export const storeGiveaway = command({
  ...staffOnly,
  name: "open_giveaway",
  summary: "Stores a giveaway, and sets the timer of its draw.",
  input: Terms,
  result: GiveawayView,
  async run(ctx, { name, gives = {}, places, lasts, requires }) {
    const { id, caller } = ctx;
    checkBundle(ctx.content, gives, "gives");
    checkRequirements(ctx.content, requires);
    if ((await ctx.list(OPEN_GIVEAWAYS, { limit: OPEN_LIMIT })).length >= OPEN_LIMIT) {
      throw new Refusal("too_many_giveaways", { limit: OPEN_LIMIT });
    }
    const endsAt = ctx.now + millisecondsOf(lasts);
    const giveaway: Giveaway = {
      ...{ id, name, gives, places, requires, endsAt, status: "open", entrants: 0, winners: [] },
      startedAt: ctx.now,
      host: await keeperOf(ctx, caller),
    };
    putGiveaway(ctx, giveaway);
    setTimer(ctx, giveaway, endsAt, drawGiveaway);
    ctx.notify(null, "giveaway_started", { id, name, gives, places, endsAt: toInstant(endsAt) });
    return viewGiveaway(ctx, giveaway);
  },
});

export const startGiveaway = effect({
  ...staffOnly,
  name: "host_giveaway",
  summary: "Starts a giveaway, and puts giveaways in members' menus.",
  route: "POST /v1/staff/giveaways",
  input: Terms,
  result: GiveawayView,
  async run(ctx, terms) {
    const { result } = await ctx.call(storeGiveaway, terms);
    if (!ctx.settings(giveawayMenu).shown) {
      await ctx.override({ key: `${giveawayMenu.id}.shown`, value: true, reason: terms.reason });
    }
    return result;
  },
});

export const listGiveaways = query({
  name: "list_hosted_giveaways",
  summary: "Lists the giveaways, newest first.",
  route: "GET /v1/staff/giveaways",
  access: "staff",
  role: "moderator",
  input: paging.Request,
  result: paging.pageOf(GiveawayView),
  async run(ctx, page) {
    const { data, next } = await ctx.listPage(giveaways, ALL_GIVEAWAYS, page);
    return { data: await Promise.all(data.map((each) => viewGiveaway(ctx, each))), next };
  },
});

const Which = z.strictObject({ giveaway: GiveawayId, reason: schemas.StaffReason });

/** Changes a giveaway, under its name in the log, and answers with what it has become. */
async function change(
  ctx: CommandContext,
  id: number,
  act: (giveaway: Giveaway) => Promise<void> | void,
): Promise<GiveawayView> {
  const giveaway = await findGiveaway(ctx, id);
  await ctx.noteInStaffLog({ name: giveaway.name });
  await act(giveaway);
  return viewGiveaway(ctx, await findGiveaway(ctx, id));
}

export const endGiveaway = command({
  ...staffOnly,
  name: "end_giveaway_early",
  summary: "Draws an open giveaway now.",
  route: "POST /v1/staff/giveaways/{giveaway}/end",
  input: Which,
  result: GiveawayView,
  run: (ctx, { giveaway: id }) =>
    change(ctx, id, (giveaway) => {
      if (giveaway.status !== "open") throw new Refusal("giveaway_over");
      return draw(ctx, { ...giveaway, endsAt: ctx.now }, giveaway.places);
    }),
});

export const cancelGiveaway = command({
  ...staffOnly,
  name: "call_off_giveaway",
  summary: "Ends an open giveaway with no draw.",
  route: "DELETE /v1/staff/giveaways/{giveaway}",
  input: Which,
  result: GiveawayView,
  run: (ctx, { giveaway: id }) =>
    change(ctx, id, (giveaway) => {
      if (giveaway.status !== "open") throw new Refusal("giveaway_over");
      putGiveaway(ctx, { ...giveaway, status: "cancelled", endsAt: ctx.now });
      setTimer(ctx, giveaway, ctx.now, dropEntries);
    }),
});

/** Their prize is called off if it still waits. What has been paid or handed over stays theirs. */
async function withoutWinner(
  ctx: CommandContext,
  giveaway: Giveaway,
  player: string,
): Promise<Giveaway> {
  const place = giveaway.winners.findIndex((each) => each.player === player && !each.replaced);
  if (place < 0) throw new Refusal("not_a_winner");
  const prize = await ctx.get(prizes, prizeId(giveaway, place));
  if (prize?.status === "waiting") await settlePrize(ctx, prize, "refunded");
  return { ...giveaway, winners: giveaway.winners.with(place, { player, replaced: true }) };
}

export const redrawGiveaway = command({
  ...staffOnly,
  name: "redraw_giveaway_winner",
  summary: "Draws and pays one more winner, from the entrants who have not won.",
  route: "POST /v1/staff/giveaways/{giveaway}/redraws",
  input: Which.extend({
    replaces: schemas.PlayerId.optional().describe(
      "A winner whose prize is called off, if it still waits.",
    ),
  }),
  result: GiveawayView,
  run: (ctx, { giveaway: id, replaces }) =>
    change(ctx, id, async (giveaway) => {
      const { status, closed, cursor, winners } = giveaway;
      if (status !== "ended" || closed) throw new Refusal("not_redrawable", { days: REDRAW_DAYS });
      const rest = await ctx.list(entriesIn(id), { after: cursor, limit: 1 });
      if (rest.length === 0 || winners.length >= MOST_DRAWN) throw new Refusal("no_entrants_left");
      await draw(ctx, replaces ? await withoutWinner(ctx, giveaway, replaces) : giveaway, 1);
      // Everyone who was left has turned out not to qualify, so nobody loses their prize.
      const after = await findGiveaway(ctx, id);
      if (after.status === "ended" && after.winners.length === winners.length) {
        throw new Refusal("no_entrants_left");
      }
    }),
});
