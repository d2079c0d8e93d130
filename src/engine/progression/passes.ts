// A player's progress in each pass. It is kept on the player, as a quest's is, so it adds no document.
import { isStillCurrent, periodOf } from "../../common/periods.ts";
import { addBundles, type Bundle } from "../content/bundles.ts";
import { find } from "../content/definitions.ts";
import type { Pass } from "../content/economy-index.ts";
import { MINT } from "../ledger/accounts.ts";
import { subjects, type PassProgress, type Subject } from "../ledger/subjects.ts";
import type { ProgressionReads, ProgressionWrites } from "./context.ts";
import type { GameEvent } from "./events.ts";
import { countOf } from "./items.ts";
import { foldScore } from "./stats.ts";

type Moment = Pick<ProgressionReads, "content" | "now">;

const hasParts = (bundle: Bundle = {}): boolean => Object.keys(bundle).length > 0;

/** A tier's rewards are set aside as it is reached, so that no change of content takes them away. */
function withTiersReached(progress: PassProgress, { tiers }: Pass): PassProgress {
  const { score = 0, reached, due } = progress;
  if (score < (tiers[reached]?.at ?? Infinity)) return progress;
  const fresh = tiers.slice(reached).filter(({ at }) => at <= score);
  const dueOn = (track: "free" | "premium"): Bundle =>
    addBundles(due?.[track] ?? {}, ...fresh.map((tier) => tier[track]));
  return {
    ...progress,
    reached: reached + fresh.length,
    due: { free: dueOn("free"), premium: dueOn("premium") },
  };
}

const isRunning = ({ content, now }: Moment, { period }: PassProgress, pass?: Pass): boolean =>
  pass !== undefined && isStillCurrent(period, now, pass.every, content.calendar);

/** The progress in the running period. */
export function passProgressOf(ctx: Moment, { passes }: Subject, pass: Pass): PassProgress {
  const kept = passes?.[pass.id];
  if (kept && isRunning(ctx, kept, pass)) return withTiersReached(kept, pass);
  const period = periodOf(ctx.now, pass.every, ctx.content.calendar).id;
  return { period, reached: 0, claimed: 0, leftOver: kept?.leftOver };
}

/** How many of a pass's premium item a player holds. */
export function ticketsOf({ content }: Moment, subject: Subject, pass?: Pass): number {
  const item = content.items.get(pass?.premium ?? "");
  return item ? countOf(subject, item) : 0;
}

/**
 * Takes all that is due out of the progress. The premium item is spent only when it brings a reward,
 * so one that brought none is still there in the next period.
 */
export function takeDue(
  progress: PassProgress,
  hasTicket: boolean,
): { after: PassProgress; gives: Bundle; spendsTicket: boolean } {
  const { free = {}, premium = {} } = progress.due ?? {};
  const spendsTicket = hasTicket && !progress.premium && hasParts(premium);
  const after = { ...progress, claimed: progress.reached, due: undefined };
  if (!spendsTicket && !progress.premium) {
    const due = hasParts(premium) ? { free: {}, premium } : undefined;
    return { after: { ...after, due }, gives: free, spendsTicket };
  }
  return {
    after: { ...after, premium: { claimed: progress.reached } },
    gives: addBundles(free, premium),
    spendsTicket,
  };
}

export async function storePassProgress(
  ctx: ProgressionWrites,
  id: string,
  progress: PassProgress,
  key = ctx.self,
): Promise<void> {
  const subject = await ctx.subject(key);
  ctx.put(subjects, key, { ...subject, passes: { ...subject.passes, [id]: progress } });
}

export async function spendTicket(
  ctx: ProgressionWrites,
  { id, premium: item = "" }: Pass,
  from = ctx.self,
): Promise<void> {
  await ctx.moveItem({ from, to: MINT, item, count: 1, reason: `pass:${id}` });
}

/** Those with something due, whose period has ended or which the content no longer has. */
export const endedPassesOf = (ctx: Moment, { passes = {} }: Subject): [string, PassProgress][] =>
  Object.entries(passes).filter(
    ([id, progress]) => progress.due && !isRunning(ctx, progress, ctx.content.passes.get(id)),
  );

/** Turns what was due in ended passes into `leftOver`, which the inbox takes from there. */
export async function closePasses(ctx: ProgressionWrites, key: string): Promise<void> {
  const subject = await ctx.get(subjects, key);
  if (!subject?.passes) return;
  for (const [id, progress] of endedPassesOf(ctx, subject)) {
    const pass = ctx.content.passes.get(id);
    const hasTicket = ticketsOf(ctx, await ctx.subject(key), pass) > 0;
    const { after, gives, spendsTicket } = takeDue(progress, hasTicket);
    if (pass && spendsTicket) await spendTicket(ctx, pass, key);
    const all = addBundles(progress.leftOver ?? {}, gives);
    const leftOver = hasParts(all) ? all : undefined;
    await storePassProgress(ctx, id, { ...after, due: undefined, leftOver }, key);
  }
}

export async function advancePasses(
  ctx: ProgressionWrites,
  fed: readonly Pass[],
  { subject: key, data }: GameEvent,
): Promise<void> {
  // An event may come from another player's command, or from a timer.
  await closePasses(ctx, key);
  for (const pass of fed) {
    const before = passProgressOf(ctx, await ctx.subject(key), pass);
    const folded = foldScore(before, find(ctx.content.stats, "stat", pass.stat), data);
    if (!folded) continue;
    await storePassProgress(ctx, pass.id, withTiersReached({ ...before, ...folded }, pass), key);
  }
}
