// Imports of activity XP. They share the records, the chunks and the job of balances.
import { Refusal, type CommandContext, type Content, type QueryContext } from "guildhall/sdk";
import { activityIn, carriedOver, changeXp, curveOf } from "../../community/activity/index.ts";
import { CURVES, keepsActivity, XP_LIMIT, xpOf } from "../../community/activity/index.ts";
import type { Curve } from "../../community/activity/index.ts";
import type { Reading } from "./reading/index.ts";
import type { Row } from "./reading/rows.ts";
import { accountsOf, type Chunk } from "./records.ts";

function curveIn(content: Content): Curve {
  const settings = activityIn(content);
  if (!settings || !keepsActivity(content)) throw new Refusal("import_without_activity");
  return curveOf(settings);
}

/** Undefined where only a row's own level tells. */
function sourceCurveOf({ format, polynomial }: Reading): Curve | undefined {
  if (!polynomial) return { mee6: CURVES.standard, ...CURVES }[format as string];
  const { terms, rounding, top } = polynomial;
  return (level) => {
    const exact = terms.reduce((sum, term, power) => sum + term * level ** power, 0);
    return level > top ? Infinity : Math.round(exact / rounding) * rounding;
  };
}

/** A row's XP in a realm: its own, or more where that would be a lower level than it had. */
export function xpConverter(content: Content, reading: Reading): (row: Row) => number {
  const [from, to] = [sourceCurveOf(reading), curveIn(content)];
  return ({ amount, level }) =>
    Math.min(Math.max(from ? carriedOver(amount, from, to) : amount, to(level)), XP_LIMIT);
}

/** Raises a player to an amount of XP, and returns what that added. Nobody's XP is lowered. */
export async function raiseXp(ctx: CommandContext, key: string, xp: number): Promise<number> {
  const amount = Math.max(0, xp - xpOf(await ctx.subject(key)));
  return (await changeXp(ctx, { amount, source: "import" }, key)).amount;
}

/** Takes back what a chunk added, so that what was earned before and since stays. */
export async function takeXp(ctx: CommandContext, chunk: Chunk): Promise<number> {
  const { users, amounts, creditedBy = Infinity } = chunk;
  const keys = await accountsOf(ctx, users);
  const players = await ctx.subjects(keys);
  let taken = 0;
  for (const [at, key] of keys.entries()) {
    // One who was deleted since has lost it all.
    if (!players[at] || (players[at].firstId ?? 0) > creditedBy) continue;
    const change = { amount: -(amounts[at] ?? 0), source: "import" } as const;
    taken -= (await changeXp(ctx, change, key)).amount;
  }
  return taken;
}

/** How many of a chunk's players have more XP here than the file gives them. */
export async function countAhead(ctx: QueryContext, { users, amounts }: Chunk): Promise<number> {
  const players = await ctx.subjects(await accountsOf(ctx, users));
  return players.filter((player, at) => player && xpOf(player) > (amounts[at] ?? 0)).length;
}
