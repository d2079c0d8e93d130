import { IANAZone } from "luxon";
import { z } from "zod";
import { LOCALES } from "../../common/text.ts";
import { Bundle, Reward } from "./bundles.ts";
import { economySections, Refill } from "./economy.ts";
import { EventDefinition } from "./events.ts";
import { curveFields, liveSections, periodFields } from "./live-ops.ts";
import { Amount, byId, Color, ContentId, Icon, Money, SubjectKind } from "./parts.ts";
import { Where, Wording } from "./parts.ts";
import { SimulationSchema } from "./simulation.ts";

export { ContentId, Where, Wording };

const EMBEDDED_IMAGE = /^data:image\/(png|jpeg);base64,[A-Za-z0-9+/=]+$/;

const Currency = z.strictObject({
  name: Wording.describe("What players call it."),
  singular: z.string().min(1).optional().describe("Its English name for an amount of 1."),
  description: Wording.optional().describe("What it is for, as a player's wallet says."),
  emoji: z
    .string()
    .default("🪙")
    .describe("It stands beside amounts in chat. A Discord server's own is <:name:id>."),
  usedBy: z
    .array(z.string())
    .optional()
    .describe("Players are shown it only while one of these features is on."),
  start: Amount.default(0).describe(
    "What each new player is given. Those who have joined get nothing more.",
  ),
  transferable: z.boolean().default(false).describe("Players may give it to each other."),
  buyable: z.boolean().default(false).describe("It may be sold for real money."),
  refill: Refill.optional(),
  icon: Icon.default("two-coins"),
  color: Color.default("#f5c451").describe("Its colour in the web app, such as #ffcc00."),
});

const Stat = z.strictObject({
  on: ContentId,
  where: Where.default({}).describe("The events that count. For a streak, any other ends it."),
  among: Where.default({}).describe("Events that fail this are not looked at, even by a streak."),
  fold: z.enum(["count", "sum", "highest", "lowest", "latest", "streak", "best_streak"]),
  of: z.string().optional(),
  name: Wording.optional().describe("A stat with a name is shown on profiles."),
  category: ContentId.optional(),
  subject: SubjectKind,
});

const condition = {
  stat: ContentId.optional(),
  balance: ContentId.optional(),
  on: ContentId.optional(),
  where: Where.optional(),
  collects: ContentId.optional().describe("A collection; the goal is a percentage of it."),
  goal: z.number().optional(),
};

const Achievement = z.strictObject({
  name: Wording,
  description: Wording.optional(),
  category: ContentId.default("general"),
  icon: Icon.default("trophy"),
  rarity: ContentId.default("common"),
  subject: SubjectKind,
  ...condition,
  reward: Reward.optional(),
  goals: z.array(z.int().nonnegative()).min(1).optional().describe("Makes a ladder: <id>_<goal>."),
  rewards: z.array(Reward).optional().describe("One for each of the goals."),
  items: z.array(ContentId).default([]),
  aliases: z.array(ContentId).default([]).describe("Other ids that mean this achievement."),
  collection: ContentId.optional().describe("The collection that it counts towards."),
  badge: z.boolean().default(false).describe("Only the first in the realm to earn it gets it."),
  hidden: z.boolean().default(false).describe("Nothing of it is shown until it is found."),
  manual: z.boolean().default(false).describe("It has no condition, and is awarded by staff."),
  retired: z.boolean().default(false),
});

const Slot = z.strictObject({
  name: Wording,
  icon: Icon.default("swap-bag"),
  equippable: z.boolean().default(true),
  subject: SubjectKind,
});

const Look = z.strictObject({
  icon: Icon.optional(),
  colors: z.array(Color).default([]),
  effects: z.array(ContentId).default([]),
  title: Wording.optional(),
});

const Item = z.strictObject({
  name: Wording,
  emoji: z.string().optional().describe("It stands before its name in chat."),
  description: Wording.optional(),
  slot: ContentId,
  rarity: ContentId.default("common"),
  price: Money.default({}).describe("The first currency is the default way to pay."),
  earned: z.strictObject(condition).optional(),
  default: z.boolean().default(false).describe("Everyone has it; equipping it empties the slot."),
  premium: z.boolean().default(false).describe("Owning it makes a player premium."),
  consumable: z.boolean().default(false).describe("It is held in numbers, and used up."),
  gives: Bundle.optional().describe("What using a consumable gives."),
  duplicate: Bundle.optional().describe("What a second copy becomes."),
  tradable: z.boolean().optional().describe("Players may sell it on the market."),
  retired: z.boolean().default(false),
  look: Look.prefault({}),
  image: z
    .string()
    .refine((image) => EMBEDDED_IMAGE.test(image), "outside a file, give a PNG or JPEG data: URL")
    .optional()
    .describe("The path of an image, from the content file's folder. It replaces the look's icon."),
});

const Payout = z.strictObject({
  on: ContentId,
  where: Where.default({}),
  pay: Reward.default({}),
  xp: Amount.default(0),
  per: z.string().optional().describe("A number field of the event, which multiplies the amounts."),
  name: Wording.optional().describe("What the ledger calls it."),
});

const Leaderboard = z.strictObject({
  stat: ContentId,
  order: z.enum(["highest", "lowest"]).default("highest"),
  name: Wording.optional(),
  icon: Icon.default("podium-winner"),
  ...periodFields,
});

/** The one shape of content: a feature's own and a maker's file alike. */
export const ContentSchema = z.strictObject({
  features: z
    .array(z.string())
    .optional()
    .describe("The built-in features to run. Leave it out for all of them."),
  realm: z
    .strictObject({
      timeZone: z
        .string()
        .refine((zone) => IANAZone.isValidZone(zone), "a time zone looks like Asia/Tehran")
        .default("UTC")
        .describe("It sets when the realm's day begins, such as Asia/Tehran."),
      locale: z
        .enum(LOCALES)
        .default("en")
        .describe(
          "The language of announcements and shared chat screens. Persian is then also the web app's default.",
        ),
    })
    .prefault({}),
  levels: z
    .strictObject({
      max: z.int().positive().max(1000).default(100),
      linear: z.int().positive().default(100),
      quadratic: z.int().nonnegative().default(15),
      ...curveFields,
    })
    .prefault({})
    .describe("Going from level l to the next takes linear × l + quadratic × l² XP."),
  rarities: byId(z.strictObject({ name: Wording, color: Color })),
  categories: byId(z.strictObject({ name: Wording, icon: Icon.default("trophy") })),
  currencies: byId(Currency),
  events: byId(EventDefinition),
  stats: byId(Stat),
  payouts: byId(Payout).describe("What a player gets for each such event."),
  achievements: byId(Achievement),
  slots: byId(Slot),
  items: byId(Item),
  leaderboards: byId(Leaderboard),
  ...liveSections,
  ...economySections,
  simulation: SimulationSchema,
  settings: byId(z.unknown()).describe("The settings of each feature."),
  translations: z
    .partialRecord(z.enum(LOCALES), z.record(z.string(), z.string().min(1)))
    .default({})
    .describe("ICU messages that replace built-in ones, by language and key."),
  labels: z
    .partialRecord(z.enum(LOCALES), z.record(z.string(), z.string().min(1)))
    .default({})
    .describe("Words that replace the web app's own, by language and their English wording."),
});

type Written = z.input<typeof ContentSchema>;
type Rewarding = "payouts" | "achievements" | "quests";
type WrittenBoard = NonNullable<Written["leaderboards"]>[string];
type WithoutRanges<T> = T extends { min: number; max: number }
  ? never
  : { [Key in keyof T]: WithoutRanges<T[Key]> };

/**
 * Content as a feature writes it. Programs read these rewards as numbers and prizes as a list, so
 * a feature that wants a range there gives a loot table. A content file has neither limit.
 */
export type ContentSource = Omit<Written, Rewarding | "leaderboards"> &
  WithoutRanges<Pick<Written, Rewarding>> & {
    leaderboards?: Record<
      string,
      Omit<WrittenBoard, "prizes"> & { prizes?: Record<string, number>[] }
    >;
  };
export type ParsedContent = z.output<typeof ContentSchema>;

export type Condition = z.output<z.ZodObject<typeof condition>>;
