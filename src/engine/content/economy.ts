// The sections in which a player pays a bundle and gets a bundle.
import { z } from "zod";
import { PERIODS } from "../../common/periods.ts";
import { Bundle, Cost } from "./bundles.ts";
import { Duration } from "./durations.ts";
import { BALANCE_LIMIT, byId, Color, ContentId, Icon, Moment, Wording } from "./parts.ts";

const Count = z.int().positive().max(1e9);

export const Refill = z
  .strictObject({
    amount: Count.default(1),
    every: Duration,
    upTo: z.int().positive().max(BALANCE_LIMIT).describe("Grants may take a balance past this."),
  })
  .describe("It comes back by itself as time passes.");
export type Refill = z.output<typeof Refill>;

const Drop = z.strictObject({
  weight: z.number().positive().max(1e9),
  gives: Bundle,
  pity: z.int().min(2).max(1000).optional().describe("Nobody goes this many rolls without it."),
});

const LootTable = z.strictObject({
  name: Wording.optional(),
  drops: z.array(Drop).min(1).max(1000),
});

export const Requirement = z.strictObject({
  stat: ContentId.optional(),
  balance: ContentId.optional(),
  collects: ContentId.optional().describe("A collection; the goal is a percentage of it."),
  goal: z.number().optional(),
  owns: ContentId.optional().describe("An item that the player must hold."),
  achievement: ContentId.optional().describe("An achievement that the player must have."),
  role: z
    .string()
    .min(1)
    .max(64)
    .optional()
    .describe("The id of a role that the player must have."),
  accountAge: Duration.optional().describe(
    "The least age of their Discord account, or else of their profile.",
  ),
});
export type Requirement = z.output<typeof Requirement>;

const OfferedRole = z.strictObject({
  id: z.string().min(1).max(64),
  name: z.string().max(100),
  lasts: Duration.optional().describe("Left out, it is for good."),
});

const Offer = z.strictObject({
  name: Wording,
  emoji: z.string().optional(),
  description: Wording.optional(),
  icon: Icon.optional().describe("Left out, it looks like what it gives."),
  cost: Cost.default({}),
  gives: Bundle.default({}),
  prize: z.boolean().optional().describe("Staff hand it over, and the cost is held until then."),
  role: OfferedRole.optional().describe(
    "Set when staff sell a Discord role. A file cannot sell one.",
  ),
  limit: z
    .strictObject(
      { count: Count, per: z.enum(PERIODS).optional() },
      {
        error: ({ code }) =>
          code === "invalid_type"
            ? "a limit looks like { count: 1 } or { count: 3, per: day }"
            : undefined,
      },
    )
    .optional()
    .describe("How often each player may take it: for good, or in each period."),
  stock: Count.optional().describe("How many the whole realm may take."),
  requires: z.array(Requirement).max(20).default([]).describe("All of these must hold."),
  from: Moment.optional(),
  until: Moment.optional(),
  retired: z.boolean().optional().describe("It is no longer sold."),
});

const Shop = z.strictObject({
  name: Wording,
  icon: Icon.default("shop"),
  every: z.enum(PERIODS),
  pick: z.int().positive().max(100).describe("How many of its offers are on sale in a period."),
  from: z.array(ContentId).min(1).describe("Offers, which are sold only while picked."),
});

const Calendar = z.strictObject({
  name: Wording,
  icon: Icon.default("calendar"),
  days: z.array(Bundle).min(1).max(366),
  repeats: z.boolean().default(false).describe("After its last day it starts again."),
  missed: z.enum(["restart", "continue"]).default("restart"),
});

const Tier = z.strictObject({
  at: z.number().positive(),
  free: Bundle.default({}),
  premium: Bundle.default({}),
});

const Pass = z.strictObject({
  name: Wording,
  icon: Icon.default("ticket"),
  color: Color.default("#f2b846"),
  stat: ContentId.describe("Folded afresh over each period's events."),
  every: z.enum(PERIODS),
  premium: ContentId.optional().describe("The item that opens the premium track for one period."),
  tiers: z.array(Tier).min(1).max(200),
});

const Market = z.strictObject({
  currency: ContentId.describe("It must be transferable."),
  feePercent: z.number().min(0).max(50).default(0).describe("Taken from the seller, rounded down."),
  lasts: Duration.default("7d").describe("How long a listing stays up."),
  worth: z
    .record(ContentId, z.int().positive())
    .optional()
    .describe("What one of an item is worth, for the cap on gifts and the funnel report."),
});

export const economySections = {
  loot: byId(LootTable),
  offers: byId(Offer),
  shops: byId(Shop),
  calendars: byId(Calendar),
  passes: byId(Pass),
  market: Market.optional().describe("Where players sell tradable items to each other."),
};
