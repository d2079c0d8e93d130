import { BALANCE_LIMIT, defineSettings, z } from "guildhall/sdk";

export const giftSettings = defineSettings({
  id: "wallet",
  labels: {
    giftAgeSeconds: { en: "Account age needed to give", fa: "حداقل سن حساب برای هدیه دادن" },
    giftDailyCap: { en: "Daily cap on gifts", fa: "سقف روزانهٔ هدیه" },
  },
  schema: z.strictObject({
    giftAgeSeconds: z
      .int()
      .nonnegative()
      .describe("How old an account must be to give, or to be robbed. 0 is off."),
    giftDailyCap: z
      .int()
      .nonnegative()
      .max(BALANCE_LIMIT)
      .describe("The most of a currency that leaves a player for others in a day. 0 is off."),
  }),
  defaults: { giftAgeSeconds: 0, giftDailyCap: 0 },
});
