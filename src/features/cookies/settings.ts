import { z } from "zod";
import { BALANCE_LIMIT, defineSettings } from "../../engine/index.ts";
import { APPROACHES } from "./rules/heist.ts";

const Cookies = z.int().nonnegative().max(BALANCE_LIMIT);
const Seconds = z.int().nonnegative();
const Percent = z.number().min(0).max(100);
const Share = z.strictObject({ percent: Percent, most: Cookies });

export const cookieSettings = defineSettings({
  id: "cookies",
  schema: z.strictObject({
    vaultOpening: Cookies,
    newcomerSeconds: Seconds.describe("How long a guest can't give, steal, heist or be robbed."),
    bakery: z.strictObject({ cooldownSeconds: Seconds }),
    steal: z.strictObject({
      cooldownSeconds: Seconds,
      shieldSeconds: Seconds,
      optOutSeconds: Seconds.describe("The wait between two changes of mind."),
      needs: Cookies.positive(),
      chance: z.strictObject({ even: Percent, perTenfold: Percent, least: Percent, most: Percent }),
      loot: z
        .strictObject({ leastPercent: Percent.int(), mostPercent: Percent.int(), most: Cookies })
        .refine((loot) => loot.leastPercent <= loot.mostPercent, "the least is above the most"),
      fine: Share,
    }),
    recover: z
      .strictObject({ below: Cookies, topUpTo: Cookies, sinceGiftSeconds: Seconds })
      .refine(({ below, topUpTo }) => below <= topUpTo, "topUpTo cannot be under below"),
    heist: z.strictObject({
      cooldownSeconds: Seconds,
      needs: Cookies,
      approaches: z.record(
        z.enum(APPROACHES),
        z.strictObject({ chance: Percent, loot: Share, fine: Share }),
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
