import { defineSettings, schemas, settingsOf, z } from "guildhall/sdk";
import type { Content } from "guildhall/sdk";
import { Bundle } from "../../engine/index.ts";
import { CURVE_NAMES, STANDARD_STEPS } from "./rules/curve.ts";
import { MESSAGE_LIMIT, unknownBlankIn } from "./rules/wording.ts";

/** The most multipliers of one kind, and the most salaries. */
export const ROW_LIMIT = 100;
export const LEAST_SALARY_HOURS = 1;

const DiscordId = z.string('put the id in quotes, as in "1234…"').regex(/^\d{17,20}$/);
const Xp = z.int().min(0).max(10_000);
const Money = z.int().min(0).max(1e12);
const Step = z.int().min(0).max(1_000_000);

export const Times = z.number().min(0).max(100);
const Multipliers = z.array(z.strictObject({ id: DiscordId, times: Times })).max(ROW_LIMIT);

export const Salary = z.strictObject({
  role: DiscordId,
  amount: Money.min(1),
  hours: z.number().min(LEAST_SALARY_HOURS).max(8760),
});

export const LevelUpMessage = z
  .string()
  .max(MESSAGE_LIMIT)
  .refine((message) => !unknownBlankIn(message), "only {player} and {level} can be filled in");

export const activitySettings = defineSettings({
  id: "activity",
  labels: {
    "chat.on": { en: "XP for chatting", fa: "تجربه برای گپ‌زدن" },
    "chat.minXp": { en: "Least XP for a message", fa: "کمترین تجربهٔ یک پیام" },
    "chat.maxXp": { en: "Most XP for a message", fa: "بیشترین تجربهٔ یک پیام" },
    "chat.cooldownSeconds": {
      en: "Wait between messages that earn",
      fa: "فاصلهٔ پیام‌های پاداش‌دار",
    },
    "chat.money": { en: "Money for a message", fa: "پول هر پیام" },
    "voice.on": { en: "XP for voice", fa: "تجربه برای گفت‌وگوی صوتی" },
    "voice.xp": { en: "XP for a minute in voice", fa: "تجربهٔ هر دقیقه گفت‌وگوی صوتی" },
    "voice.money": { en: "Money for a minute in voice", fa: "پول هر دقیقه گفت‌وگوی صوتی" },
    "work.on": { en: "Work and salaries", fa: "کار و حقوق" },
    "work.minWage": { en: "Least wage for a shift", fa: "کمترین دستمزد یک نوبت کار" },
    "work.maxWage": { en: "Most wage for a shift", fa: "بیشترین دستمزد یک نوبت کار" },
    "work.cooldownSeconds": { en: "Wait between shifts", fa: "فاصلهٔ نوبت‌های کار" },
    currency: { en: "Currency that activity pays", fa: "پولی که فعالیت می‌پردازد" },
    curve: { en: "Level curve", fa: "منحنی سطح" },
  },
  schema: z.strictObject({
    currency: schemas.ContentId.describe("What messages, voice, wages and salaries are paid in."),
    chat: z
      .strictObject({
        on: z.boolean().describe("Messages in Discord earn activity XP."),
        minXp: Xp.describe("A message earns a random amount from this to the most."),
        maxXp: Xp.describe("Before multipliers."),
        cooldownSeconds: z.int().min(1).max(86_400).describe("Messages in between earn nothing."),
        money: Money.describe("Paid with each message that earns XP."),
      })
      .refine(({ minXp, maxXp }) => minXp <= maxXp, "the least XP is above the most"),
    voice: z.strictObject({
      on: z.boolean().describe("Each minute unmuted with another person earns activity XP."),
      xp: Xp.describe("Before multipliers."),
      money: Money.describe("Paid for each minute that earns XP."),
    }),
    work: z
      .strictObject({
        on: z.boolean().describe("Members can use /work, for a wage and their roles' salaries."),
        minWage: Money.describe("A shift pays a random amount from this to the most."),
        maxWage: Money.describe("With 0, only salaries are paid."),
        cooldownSeconds: z
          .int()
          .min(1)
          .max(31_536_000)
          .describe("Each salary has its own interval."),
      })
      .refine(({ minWage, maxWage }) => minWage <= maxWage, "the least wage is above the most"),
    salaries: z.array(Salary).max(ROW_LIMIT),
    curve: z
      .enum(CURVE_NAMES)
      .describe("The standard one is also MEE6's. A change keeps everyone's XP."),
    customCurve: z
      .strictObject({ base: Step.min(1), linear: Step, quadratic: Step })
      .describe("The step from level L takes quadratic × L² + linear × L + base XP."),
    multipliers: z.strictObject({ roles: Multipliers, channels: Multipliers }),
    levelUp: z.strictObject({
      announce: z
        .enum(["here", "channel", "off"])
        .describe("Where it was earned, in one channel, or nowhere."),
      channel: z
        .string()
        .regex(/^(\d{17,20})?$/, "choose it with /activity level-up")
        .describe("Where level-ups are announced, if they go to one channel."),
      message: LevelUpMessage.describe("With {player} and {level}. Empty for the built-in words."),
      gives: Bundle.describe("Given for each new level, once."),
    }),
  }),
  defaults: {
    currency: "cookies",
    chat: { on: false, minXp: 15, maxXp: 25, cooldownSeconds: 60, money: 0 },
    voice: { on: false, xp: 10, money: 0 },
    work: { on: false, minWage: 100, maxWage: 300, cooldownSeconds: 4 * 3600 },
    salaries: [],
    curve: "standard",
    customCurve: STANDARD_STEPS,
    multipliers: { roles: [], channels: [] },
    levelUp: { announce: "here", channel: "", message: "", gives: {} },
  },
});
export type ActivitySettings = z.output<typeof activitySettings.schema>;

/** Undefined in a realm whose content leaves the feature out. */
export const activityIn = (content: Content): ActivitySettings | undefined =>
  content.features.some(({ settings }) => settings === activitySettings)
    ? settingsOf(content, activitySettings)
    : undefined;

export const isOn = ({ chat, voice, work }: ActivitySettings): boolean =>
  chat.on || voice.on || work.on;
