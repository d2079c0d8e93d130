import type { z } from "zod";
import { timesAt } from "../clock/correction.ts";
import type { QueryContext } from "../context.ts";
import { defineDocument } from "../documents.ts";
import { accounts } from "../ledger.ts";
import { Subject } from "../subjects.ts";
import type { Text } from "../text.ts";

/** Stands where a deleted player's name was. */
export const FORMER_PLAYER: Text = { en: "A former player", fa: "بازیکن پیشین" };

const Remnant = Subject.unwrap().pick({
  used: true,
  quests: true,
  tallies: true,
  frozen: true,
  earlierLevel: true,
});
export type Remnant = z.output<typeof Remnant>;

/** By subject key: what a deleted player gets back if their id returns, so that nothing is renewed. */
export const remnants = defineDocument({
  kind: "remnant",
  version: 1,
  schema: Remnant,
  correctClock: timesAt({ instants: ["used.*"], days: ["tallies.*.day"] }),
});

export function remnantOf(subject: Subject): Remnant {
  const { used, quests = {}, tallies = {}, frozen, earlierLevel = 1, stats } = subject;
  const sums = Object.entries(tallies).map(([id, { day, total }]) => [id, { day, total }] as const);
  return {
    used,
    quests: Object.fromEntries(Object.entries(quests).filter(([, { claimed }]) => claimed)),
    tallies: Object.fromEntries(sums),
    frozen,
    earlierLevel: Math.max(earlierLevel, stats.level ?? 1),
  };
}

/** A deletion leaves an empty account, which is loaded anyway, so a newcomer costs no read. */
export const findRemnant = async (ctx: QueryContext, key: string): Promise<Remnant | undefined> =>
  (await ctx.get(accounts, key)) && ctx.get(remnants, key);
