import type { z } from "zod";
import { timesAt } from "./storage/clock-correction.ts";
import type { LedgerReads } from "./context.ts";
import { defineStored } from "./storage/documents.ts";
import { accounts } from "./accounts.ts";
import { Subject } from "./subjects.ts";
import type { Text } from "../../common/text.ts";

/** Stands where a deleted player's name was. */
export const FORMER_PLAYER: Text = { en: "A former player", fa: "بازیکن پیشین" };

const Tombstone = Subject.unwrap().pick({
  used: true,
  quests: true,
  passes: true,
  tallies: true,
  frozen: true,
  earlierLevel: true,
});
export type Tombstone = z.output<typeof Tombstone>;

/** By subject key: what a deleted player gets back if their id returns, so that nothing is renewed. */
export const tombstones = defineStored({
  kind: "remnant",
  version: 1,
  schema: Tombstone,
  correctClock: timesAt({ instants: ["used.*"], days: ["tallies.*.day"] }),
});

export function tombstoneOf(subject: Subject): Tombstone {
  const { used, quests = {}, tallies = {}, frozen, earlierLevel = 1, stats } = subject;
  const sums = Object.entries(tallies).map(([id, { day, total }]) => [id, { day, total }] as const);
  const passes = Object.entries(subject.passes ?? {}).map(
    ([id, { period, score, reached }]) =>
      [id, { period, score, reached, claimed: reached }] as const,
  );
  return {
    used,
    ...(passes.length > 0 && { passes: Object.fromEntries(passes) }),
    quests: Object.fromEntries(Object.entries(quests).filter(([, { claimed }]) => claimed)),
    tallies: Object.fromEntries(sums),
    frozen,
    earlierLevel: Math.max(earlierLevel, stats.level ?? 1),
  };
}

/** Only a deleted player has an account but no subject, so a new player needs no extra read. */
export const findTombstone = async (
  ctx: LedgerReads,
  key: string,
): Promise<Tombstone | undefined> => (await ctx.get(accounts, key)) && ctx.get(tombstones, key);
