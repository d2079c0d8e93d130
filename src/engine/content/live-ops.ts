// The sections that bring players back: quests, boards that reset, curves, ranks and recurring sales.
import { z } from "zod";
import { PERIODS, WEEKDAYS } from "../../common/periods.ts";
import { Reward, type Bundle } from "./bundles.ts";
import { byId, Color, ContentId, Icon, Moment, Where, Wording } from "./parts.ts";

const Count = z.int().positive().max(1e9);

const Periods = z.strictObject({
  weekStartsOn: z.enum(WEEKDAYS).default("monday"),
  seasonMonths: z.literal([1, 2, 3, 4, 6, 12]).default(3).describe("Counted from 1 January."),
});

const Quest = z.strictObject({
  name: Wording,
  every: z.enum(PERIODS),
  stat: ContentId.optional().describe("Folded afresh over each period's events."),
  on: ContentId.optional().describe("In place of a stat: the event to count."),
  where: Where.optional(),
  goal: z.number().positive().default(1),
  reward: Reward.default({}),
  xp: Count.optional(),
  items: z.record(ContentId, Count).default({}).describe("How many of each item it gives."),
  icon: Icon.default("scroll-unfurled"),
  color: Color.default("#f2b846"),
  retired: z.boolean().default(false),
});

const Places = z
  .string()
  .regex(
    /^([1-9]\d{0,2}|1000)(-([1-9]\d{0,2}|1000))?$/,
    "give a place up to 1000, or places such as 2-10",
  );

/** A board's prizes as ranges of places, counted from 1. */
export const prizeRangesOf = (
  prizes: z.output<typeof periodFields.prizes> = [],
): { key: string; first: number; last: number; prize: Bundle }[] =>
  Object.entries(prizes).map(([key, prize]) => {
    const [first = 0, last = first] = Array.isArray(prizes)
      ? [Number(key) + 1]
      : key.split("-").map(Number);
    return { key, first, last, prize };
  });

export const periodFields = {
  every: z.enum(PERIODS).optional().describe("The board starts afresh this often."),
  until: Moment.optional().describe("When it ends for good."),
  prizes: z
    .union([z.array(Reward).max(100), z.record(Places, Reward)])
    .optional()
    .describe("Paid when a period ends: a list by place, or by places such as 1 and 2-10."),
};

export const curveFields = {
  growth: z.number().min(1).max(10).optional().describe("Multiplies level l by growth^(l − 1)."),
  steps: z
    .array(z.int().positive())
    .min(1)
    .max(999)
    .optional()
    .describe("In place of the formula and max: the XP from each level to the next."),
};

const Band = z.strictObject({
  name: Wording,
  from: z.number(),
  color: Color.default("#f2b846"),
  icon: Icon.default("rank-3"),
});

const Ladder = z.strictObject({
  stat: ContentId.optional().describe("Left out, the bands are of the level."),
  title: Wording.optional().describe("How a profile card words a band, whose name is {rank}."),
  bands: z.record(ContentId, Band),
});

const RecurringSale = z.strictObject({
  name: Wording,
  every: z.enum(["day", "week", "month"]),
  weekday: z.enum(WEEKDAYS).optional().describe("For a weekly sale: the day that it starts."),
  day: z.int().min(1).max(28).optional().describe("For a monthly sale: the day that it starts."),
  at: z
    .string()
    .regex(/^([01]\d|2[0-3]):[0-5]\d$/, "a time looks like 18:00")
    .default("00:00"),
  hours: z.number().positive(),
  percentOff: z.int().min(1).max(99),
  items: z.array(ContentId).default([]),
  slots: z.array(ContentId).default([]),
  offers: z.array(ContentId).optional().describe("The currencies in their costs are cut."),
});

export const liveSections = {
  periods: Periods.prefault({}),
  quests: byId(Quest),
  ranks: byId(Ladder),
  sales: byId(RecurringSale),
};
