// Reviews share their threads with the bots of live tables. So a process works on one review at a
// time, and gives a thread one small batch of searches at a time: a bot waits for no more than that.

import { command, defineTask, effect, query, Refusal, SECOND, z } from "guildhall/sdk";
import type { CommandContext, EffectContext } from "guildhall/sdk";
import { Review, viewReview } from "../history-views.ts";
import { isBeingReviewed, ownPastMatch, pastMatches, putMatch } from "../history.ts";
import { REVIEW_QUEUE, Verdicts, type PastMatch, type StoredVerdict } from "../history.ts";
import { tell } from "../notices.ts";
import { readRound, writeMove } from "../rules/notation.ts";
import { decisionsInRound, decisionsOf, judge } from "../rules/review.ts";
import type { Decision, searchBatch } from "../rules/review.ts";
import { hokmSettings } from "../settings.ts";
import { OfMatch } from "./history.ts";

const SEARCH = defineTask<typeof searchBatch>(import.meta.url, "../rules/review.ts", "searchBatch");

const ASKED_TODAY = "built_in_hokm_reviews";
/** How many reviews a realm holds waiting. */
const QUEUE_PLACES = 20;

/** The engines in this process that are working on a review, of whichever realm. */
const working = new WeakSet<object>();

const scheduleWork = (ctx: CommandContext, at: number): void =>
  ctx.schedule("built_in_hokm_reviews", { at, command: workOnReview, input: {} });

async function expectPlaceInQueue(ctx: CommandContext): Promise<void> {
  const { reviewsPerDay } = ctx.settings(hokmSettings);
  if ((await ctx.tally(ASKED_TODAY)).total >= reviewsPerDay) {
    throw new Refusal("hokm_reviews_used", { limit: reviewsPerDay });
  }
  const waiting = await ctx.getMany(pastMatches, await ctx.listAll(REVIEW_QUEUE));
  const holders = waiting.flatMap((match) => match?.player ?? []);
  if (holders.includes(ctx.player)) throw new Refusal("hokm_review_running");
  if (holders.length >= QUEUE_PLACES) throw new Refusal("hokm_reviews_busy");
  await ctx.checkFairShare(holders, QUEUE_PLACES);
}

export const requestReview = command({
  name: "request_hokm_review",
  summary: "Asks for a review of the player's moves in a finished match. Asking again is free.",
  route: "POST /v1/players/{id}/hokm/matches/{match}/review",
  access: "self",
  input: OfMatch,
  result: Review,
  async run(ctx, input) {
    const match = await ownPastMatch(ctx, input.match);
    if (match.review) return viewReview(match);
    await expectPlaceInQueue(ctx);
    const total = decisionsOf(match.rounds.map(readRound), match).length;
    const review = { order: ctx.id, total, verdicts: [] };
    if (total > 0) {
      await ctx.changeTally(ASKED_TODAY, (tally) => ({ ...tally, total: tally.total + 1 }));
      scheduleWork(ctx, ctx.now);
    }
    putMatch(ctx, { ...match, review });
    return viewReview({ ...match, review });
  },
});

export const readReview = query({
  name: "read_hokm_review",
  summary: "Reads the review of a finished match, or how far it has come.",
  route: "GET /v1/players/{id}/hokm/matches/{match}/review",
  access: "self",
  input: OfMatch,
  result: Review.extend({ left: z.int().describe("How many more the player may ask for today.") }),
  async run(ctx, input) {
    const left = ctx.settings(hokmSettings).reviewsPerDay - (await ctx.tally(ASKED_TODAY)).total;
    return { ...viewReview(await ownPastMatch(ctx, input.match)), left: Math.max(0, left) };
  },
});

const readNextMoves = query({
  name: "read_hokm_moves_to_review",
  summary: "Reads the next round of the review that has waited longest.",
  access: "system",
  result: z.custom<{ id: string; from: number; decisions: Decision[] } | null>(),
  async run(ctx) {
    const [first] = await ctx.list(REVIEW_QUEUE, { limit: 1 });
    const match = first && (await ctx.get(pastMatches, first.id));
    if (!first || !match?.review) return null;
    const { verdicts } = match.review;
    const rounds = match.rounds.map(readRound);
    let decisions: Decision[] = [];
    for (let round = (verdicts.at(-1)?.[0] ?? -1) + 1; decisions.length === 0; round++) {
      decisions = decisionsInRound(rounds, round, match);
    }
    return { id: first.id, from: verdicts.length, decisions };
  },
});

function storeProgress(ctx: CommandContext, match: PastMatch): void {
  putMatch(ctx, match);
  const { total = 0, verdicts = [] } = match.review ?? {};
  tell(ctx, match.player, "hokm_review", { match: match.table, done: verdicts.length, total });
}

export const saveVerdicts = command({
  name: "save_hokm_verdicts",
  summary: "Adds to a review, or with no verdicts drops it, and goes on to the next round.",
  access: "system",
  input: z.strictObject({ id: z.string(), from: z.int(), verdicts: Verdicts.nullable() }),
  async run(ctx, { id, from, verdicts }): Promise<Record<string, never>> {
    scheduleWork(ctx, ctx.now);
    const match = await ctx.get(pastMatches, id);
    if (!match?.review || !isBeingReviewed(match) || match.review.verdicts.length !== from)
      return {};
    const all = verdicts && [...match.review.verdicts, ...verdicts];
    storeProgress(ctx, { ...match, review: all && { ...match.review, verdicts: all } });
    return {};
  },
});

export const putOffReview = command({
  name: "put_off_hokm_review",
  summary: "Tries a realm's reviews again in a moment.",
  access: "system",
  run(ctx): Record<string, never> {
    scheduleWork(ctx, ctx.now + SECOND);
    return {};
  },
});

async function judgeInTurn(ctx: EffectContext, decisions: Decision[]): Promise<StoredVerdict[]> {
  const verdicts: StoredVerdict[] = [];
  for (const decision of decisions) {
    const { best, cost, chances, mistake } = await judge(decision, (batch) =>
      ctx.offThread(SEARCH, batch),
    );
    const percents: [number, number] | null = chances && [chances.played, chances.best];
    verdicts.push([decision.round, decision.move, writeMove(best), cost, percents, mistake]);
  }
  return verdicts;
}

export const workOnReview = effect({
  name: "work_on_hokm_review",
  summary: "Judges the next round that waits for review, on a worker thread.",
  access: "system",
  async run(ctx): Promise<Record<string, never>> {
    const next = await ctx.call(readNextMoves, {});
    if (!next) return {};
    if (working.has(ctx.engine)) return (await ctx.call(putOffReview, {})).result;
    working.add(ctx.engine);
    // A review that fails is dropped, so that it cannot hold up the queue. Its player may ask again.
    const verdicts = await judgeInTurn(ctx, next.decisions).catch((error: unknown) => {
      ctx.engine.onError(error);
      return null;
    });
    working.delete(ctx.engine);
    return (await ctx.call(saveVerdicts, { id: next.id, from: next.from, verdicts })).result;
  },
});
