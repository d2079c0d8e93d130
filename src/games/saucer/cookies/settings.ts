import { BALANCE_LIMIT, defineSettings, z } from "guildhall/sdk";
import { APPROACHES } from "./rules/heist.ts";

const Cookies = z.int().nonnegative().max(BALANCE_LIMIT);
const Seconds = z.int().nonnegative();
const Percent = z.number().min(0).max(100);
const Share = z.strictObject({ percent: Percent, most: Cookies });

export const cookieSettings = defineSettings({
  id: "cookies",
  // prettier-ignore
  labels: {
    newcomerSeconds: { en: "How long a guest is a newcomer", fa: "مدت تازه‌وارد بودن مهمان" },
    "bakery.cooldownSeconds": { en: "Bakery cooldown", fa: "زمان انتظار نانوایی" },
    "steal.cooldownSeconds": { en: "Steal cooldown", fa: "زمان انتظار دزدی" },
    "steal.shieldSeconds": { en: "Shield after being robbed", fa: "مدت سپر پس از دزدیده شدن" },
    "steal.optOutSeconds": { en: "Cooldown for opting in or out of stealing", fa: "زمان انتظار ورود به دزدی یا خروج از آن" },
    "steal.needs": { en: "Balance needed to steal or be robbed", fa: "موجودی لازم برای دزدیدن یا دزدیده شدن" },
    "steal.loot.most": { en: "Most that a theft takes", fa: "سقف غنیمت دزدی" },
    "steal.fine.most": { en: "Largest fine for a failed theft", fa: "سقف جریمهٔ دزدی ناموفق" },
    "recover.below": { en: "Balance under which a player can recover", fa: "مرز موجودی برای کمک‌هزینه" },
    "recover.topUpTo": { en: "Recovery tops up to", fa: "سقف کمک‌هزینه" },
    "heist.cooldownSeconds": { en: "Heist cooldown", fa: "زمان انتظار سرقت از خزانه" },
    "heist.needs": { en: "Balance needed for a heist", fa: "موجودی لازم برای سرقت از خزانه" },
    "heist.approaches.*.loot.most": { en: "Most that a heist takes: {approach}", fa: "سقف غنیمت سرقت: {approach}" },
  },
  schema: z.strictObject({
    vaultOpening: Cookies.describe(
      "What a new vault is given. Rewards are paid from what it holds above this, and the rest is minted.",
    ),
    newcomerSeconds: Seconds.describe("How long a guest can't give, steal, heist or be robbed."),
    bakery: z.strictObject({
      cooldownSeconds: Seconds.describe("The wait between two collections from the bakery."),
    }),
    steal: z.strictObject({
      cooldownSeconds: Seconds.describe("The wait between two thefts."),
      shieldSeconds: Seconds.describe("How long a player who was robbed is safe."),
      optOutSeconds: Seconds.describe("The wait between two changes of mind."),
      needs: Cookies.positive().describe(
        "The cookies that the thief and the target must each hold.",
      ),
      chance: z.strictObject({
        even: Percent.describe("The chance against a target who is as rich as the thief."),
        perTenfold: Percent.describe("Added for each tenfold that the target is richer."),
        least: Percent.describe("The lowest chance of a theft."),
        most: Percent.describe("The highest chance of a theft."),
      }),
      loot: z
        .strictObject({ leastPercent: Percent.int(), mostPercent: Percent.int(), most: Cookies })
        .refine((loot) => loot.leastPercent <= loot.mostPercent, "the least is above the most")
        .describe("A theft takes between two shares of the target's cookies, up to a most."),
      fine: Share.describe("A failed theft costs a share of the thief's cookies, up to a most."),
    }),
    recover: z
      .strictObject({
        below: Cookies.describe("A player with fewer cookies may recover, once a day."),
        topUpTo: Cookies.describe("The balance that recovery brings them to."),
        sinceGiftSeconds: Seconds.describe(
          "How long after giving cookies away a player can't recover.",
        ),
      })
      .refine(({ below, topUpTo }) => below <= topUpTo, "topUpTo cannot be under below"),
    heist: z.strictObject({
      cooldownSeconds: Seconds.describe("The wait between two heists."),
      needs: Cookies.describe("The cookies that a player must hold to try one."),
      approaches: z.record(
        z.enum(APPROACHES),
        z.strictObject({
          chance: Percent.describe("How often this approach succeeds."),
          loot: Share.describe("Success takes a share of the free vault, up to a most."),
          fine: Share.describe("Failure costs a share of the player's cookies, up to a most."),
        }),
      ),
    }),
  }),
  defaults: {
    vaultOpening: 1_000_000,
    newcomerSeconds: 86_400,
    bakery: { cooldownSeconds: 3600 },
    steal: {
      cooldownSeconds: 7200,
      shieldSeconds: 3600,
      optOutSeconds: 86_400,
      needs: 100,
      chance: { even: 45, perTenfold: 15, least: 15, most: 65 },
      loot: { leastPercent: 2, mostPercent: 10, most: 2500 },
      fine: { percent: 5, most: 1000 },
    },
    recover: { below: 10, topUpTo: 250, sinceGiftSeconds: 86_400 },
    heist: {
      cooldownSeconds: 14_400,
      needs: 500,
      approaches: {
        sneak: { chance: 60, loot: { percent: 0.05, most: 500 }, fine: { percent: 5, most: 750 } },
        hack: { chance: 35, loot: { percent: 0.2, most: 2000 }, fine: { percent: 10, most: 1100 } },
        smash: {
          chance: 15,
          loot: { percent: 0.75, most: 7500 },
          fine: { percent: 20, most: 1400 },
        },
      },
    },
  },
  names: () => APPROACH_NAMES,
});

const APPROACH_NAMES = {
  "approach.sneak": { en: "Sneak", fa: "پاورچین" },
  "approach.hack": { en: "Hack", fa: "هک" },
  "approach.smash": { en: "Smash", fa: "یورش" },
};
