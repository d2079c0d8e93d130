import { LRUCache } from "lru-cache";
import { z } from "zod";
import { timesAt } from "./storage/clock-correction.ts";
import { isPeriodic } from "../content/live-ops-index.ts";
import { defineStored, type Listing } from "./storage/documents.ts";
import { boardList } from "./leaderboards.ts";
import { quickRecord } from "../../common/schemas.ts";
import { LOCALES, matchKey } from "../../common/text.ts";

const Numbers = quickRecord<number>(Number.isFinite).meta({ type: "object" });

const QuestProgress = z.object({
  period: z.string(),
  score: z.number().optional(),
  run: z.number().optional(),
  claimed: z.boolean().optional(),
});

const Rewards = z
  .record(z.string(), z.union([z.number(), z.object({ min: z.number(), max: z.number() })]))
  .readonly();

const PassProgress = QuestProgress.extend({
  /** How many tiers have been reached, and how many of them claimed on the free track. */
  reached: z.int(),
  claimed: z.int(),
  /** Set once the premium item has been spent on this period. */
  premium: z.object({ claimed: z.int() }).optional(),
  /** The rewards of the tiers that are reached and not claimed. */
  due: z.object({ free: Rewards, premium: Rewards }).optional(),
  /** What earlier periods left unclaimed, until the inbox takes it. */
  leftOver: Rewards.optional(),
});
export type PassProgress = z.output<typeof PassProgress>;

const DailyTally = z.object({
  day: z.int(),
  total: z.number(),
  /** The parts of the total that are not final, such as the stakes of open games. */
  pending: Numbers.optional(),
});

/** Whoever has stats, items and unlocks: a player, or a group such as a guild. */
export const Subject = z
  .object({
    name: z.string(),
    createdAt: z.number(),
    /** The id of the command that made it. None of its events is older. */
    firstId: z.int().optional(),
    /** For a player who was deleted and came back: the highest level that they had reached. */
    earlierLevel: z.int().optional(),
    /** How it came to be, such as `guest` or `key`. */
    origin: z.string(),
    locale: z.enum(LOCALES).optional(),
    /** Set once a guest has a way to sign in again. */
    saved: z.boolean().optional(),
    /** Set while staff keep a player from playing. */
    frozen: z.boolean().optional(),
    /** When the pro plan ends, or ended. */
    proUntil: z.number().optional(),
    /** The address of an image of its own, which is shown in place of an equipped picture. */
    image: z.string().optional(),
    /** When each item was gained. */
    items: Numbers,
    /** How many of each consumable are held. */
    stock: Numbers.optional(),
    /** Each quest as it stood in the last period in which it moved. */
    quests: z.record(z.string(), QuestProgress).readonly().optional(),
    /** Each pass, likewise. */
    passes: z.record(z.string(), PassProgress).readonly().optional(),
    equipped: z.record(z.string(), z.string()).readonly(),
    stats: Numbers,
    /** The streak in progress behind each `best_streak` stat. */
    runs: Numbers,
    /** When each action with a cooldown was last used. */
    used: Numbers,
    /** For each currency that refills, when its running interval began. */
    refilled: Numbers.optional(),
    /** By loot table, its pity counters. */
    misses: z.record(z.string(), Numbers).readonly().optional(),
    /** Sums that start afresh each day, each as of the last day on which it moved. */
    tallies: z.record(z.string(), DailyTally).readonly().optional(),
  })
  .readonly();
export type Subject = z.output<typeof Subject>;
export type Description = Partial<
  Pick<Subject, "name" | "locale" | "image" | "saved" | "proUntil" | "frozen">
>;

/** A subject's key is `<kind>:<id>`, which is also the name of its account. */
export const playerKey = (player: string): string => `player:${player}`;
export const kindOf = (key: string): string => {
  const colon = key.indexOf(":");
  return colon < 0 ? key : key.slice(0, colon);
};
export const idOf = (key: string): string => key.slice(key.indexOf(":") + 1);

/** Each write of a subject lists it by name, and working out a name's key is slow. */
const nameKeys = new LRUCache<string, string>({
  max: 5000,
  memoMethod: (name) => [...matchKey(name)].slice(0, 128).join(""),
});

/** The list of everything of one kind whose name looks like this one. */
export const nameList = (kind: string, name: string): string =>
  `name:${kind}:${nameKeys.get(name) ?? nameKeys.memo(name)}`;

export const subjects = defineStored({
  kind: "subject",
  version: 1,
  schema: Subject,
  overflow: ["items", "stock"],
  correctClock: timesAt({
    instants: ["createdAt", "used.*", "refilled.*"],
    days: ["tallies.*.day"],
  }),
  listings(subject, key, content) {
    const kind = kindOf(key);
    const listings: Listing[] = [[nameList(kind, subject.name), 0]];
    if (subject.frozen) return listings;
    for (const board of content.boards.values()) {
      const score = board.stat === undefined ? undefined : subject.stats[board.stat];
      if (score === undefined || board.subject !== kind || isPeriodic(board)) continue;
      listings.push(boardList(board, score));
    }
    return listings;
  },
});
