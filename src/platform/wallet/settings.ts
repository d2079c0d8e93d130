import { BALANCE_LIMIT, DAY, defineSettings, SECOND, z } from "guildhall/sdk";
import { findNameClash } from "./names.ts";

export const giftSettings = defineSettings({
  id: "wallet",
  labels: {
    giftAgeSeconds: { en: "Time here needed to give", fa: "حداقل سابقهٔ حضور برای هدیه دادن" },
    giftAccountAgeSeconds: {
      en: "Discord account age needed to give",
      fa: "حداقل سن حساب دیسکورد برای هدیه دادن",
    },
    giftDailyCap: { en: "Daily cap on gifts", fa: "سقف روزانهٔ هدیه" },
  },
  schema: z.strictObject({
    giftAgeSeconds: z
      .int()
      .nonnegative()
      .describe(
        "How long a player must have been here, or in the Discord server, to give, trade or be robbed. 0 is off.",
      ),
    giftAccountAgeSeconds: z
      .int()
      .nonnegative()
      .describe(
        "How old a member's Discord account must be to give, trade or be robbed. 0 is off.",
      ),
    giftDailyCap: z
      .int()
      .nonnegative()
      .max(BALANCE_LIMIT)
      .describe("The most of a currency that leaves a player for others in a day. 0 is off."),
  }),
  defaults: { giftAgeSeconds: 0, giftAccountAgeSeconds: (14 * DAY) / SECOND, giftDailyCap: 0 },
  danger: (_settings, content) => findNameClash(content),
});
