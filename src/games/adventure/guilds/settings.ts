import { defineSettings, schemas, z } from "guildhall/sdk";
import { Effects } from "../index.ts";
import { bosses } from "./bosses.ts";

const Count = z.int().nonnegative().max(1e9);
const Positive = Count.min(1);

export const Boss = z.strictObject({
  name: schemas.Wording.describe("What the raid boss is called."),
  icon: z.string(),
  emoji: z.string().default("👹").describe("It stands for the boss in chat."),
  color: z
    .string()
    .regex(/^#[0-9a-f]{6}$/i, "a colour looks like #ffcc00")
    .describe("The boss's colour, such as #ffcc00."),
  level: Positive.describe("The guild level that it is meant for."),
  health: Positive.describe("The damage that a guild must deal to win."),
  attack: Positive.describe("How hard it hits."),
  defence: Positive.describe("How much it softens each blow."),
  speed: Positive.describe("The faster fighter strikes first."),
  effects: Effects.default({}).describe("The boss's points in a combat effect."),
  cost: Count.describe("Taken from the bank when the raid starts."),
  purse: Count.describe("Shared among the attackers after a win, by their damage."),
  xp: Count.describe("For the guild, after a win."),
});
export type Boss = z.output<typeof Boss>;

const Figures = z.strictObject({
  foundingCost: Count.describe("The coins that founding a guild costs."),
  places: Positive.max(100).describe(
    "How many members a guild can have. A fuller one keeps those that it has.",
  ),
  waiting: z.strictObject({
    most: Positive.max(25).describe("Invitations, and requests, that a guild keeps."),
    seconds: Positive.describe("After this, an invitation or a request lapses."),
  }),
  levels: z
    .strictObject({
      max: Positive.max(1000).describe("The highest guild level."),
      linear: Positive,
      quadratic: Count,
    })
    .describe("Going from level l to the next takes linear × l + quadratic × l² XP."),
  raid: z.strictObject({
    seconds: Positive.describe("How long a guild has to beat the boss."),
    attackCooldownSeconds: Count.describe("The wait between one member's attacks."),
    rounds: Positive.max(100).describe("A team that still stands after these withdraws."),
    attackPerLevel: Count.max(100).describe("The percent that each guild level adds to attack."),
  }),
  bosses: z.record(schemas.ContentId, Boss),
});
export type Rules = z.output<typeof Figures>;

export const guildSettings = defineSettings({
  id: "guilds",
  // prettier-ignore
  labels: {
    foundingCost: { en: "Cost of founding a guild", fa: "هزینهٔ بنیان‌گذاری انجمن" },
    places: { en: "Most members of a guild", fa: "سقف اعضای انجمن" },
    "waiting.most": { en: "Most open invitations or requests", fa: "سقف دعوت‌ها یا درخواست‌های باز" },
    "waiting.seconds": { en: "Life of an invitation or request", fa: "مهلت دعوت یا درخواست" },
    "raid.seconds": { en: "Length of a raid", fa: "مدت یورش" },
    "raid.attackCooldownSeconds": { en: "Raid attack cooldown", fa: "زمان انتظار حمله در یورش" },
  },
  schema: Figures,
  names: (rules) =>
    Object.fromEntries(
      Object.entries(rules.bosses).map(([id, { name }]) => [`raidBoss.${id}`, name]),
    ),
  defaults: {
    foundingCost: 2500,
    places: 20,
    waiting: { most: 25, seconds: 7 * 86_400 },
    levels: { max: 25, linear: 100, quadratic: 3 },
    raid: { seconds: 86_400, attackCooldownSeconds: 3600, rounds: 8, attackPerLevel: 1 },
    bosses,
  },
});
