import { DAY, defineSettings, HOUR, schemas, SECOND, z } from "guildhall/sdk";
import { COINS_PER_CASH } from "../shop/index.ts";

const Seconds = z
  .int()
  .positive()
  .max((3650 * DAY) / SECOND);
const Percent = z.int().min(1).max(99);

const span = (bound: z.ZodInt): z.ZodObject<{ least: z.ZodInt; most: z.ZodInt }> =>
  z
    .strictObject({ least: bound, most: bound })
    .refine(({ least, most }) => least <= most, "the least is above the most");

export const saleSettings = defineSettings({
  id: "sales",
  labels: {
    automatic: { en: "Sales start by themselves", fa: "شروع خودکار حراج" },
    "gapSeconds.least": { en: "Shortest gap between sales", fa: "کمترین فاصلهٔ دو حراج" },
    "gapSeconds.most": { en: "Longest gap between sales", fa: "بیشترین فاصلهٔ دو حراج" },
    lengthSeconds: { en: "Length of a sale", fa: "مدت حراج" },
    "percentOff.least": { en: "Smallest discount", fa: "کمترین تخفیف" },
    "percentOff.most": { en: "Largest discount", fa: "بیشترین تخفیف" },
  },
  schema: z.strictObject({
    automatic: z.boolean().describe("Off, only staff start a sale."),
    gapSeconds: span(Seconds).describe("From the end of one sale to the start of the next."),
    lengthSeconds: Seconds.describe("How long a sale lasts."),
    percentOff: span(Percent).describe(
      "Each item's discount is drawn between the least and the most.",
    ),
    slots: z.array(schemas.ContentId).describe("A slot that the realm lacks is passed over."),
    currency: schemas.ContentId.describe("What a sale's prices are in."),
    worth: z
      .record(schemas.ContentId, z.int().positive())
      .describe(
        "What one of another currency counts for, for an item with no price in the sale's.",
      ),
  }),
  defaults: {
    automatic: true,
    gapSeconds: { least: (8 * DAY) / SECOND, most: (12 * DAY) / SECOND },
    lengthSeconds: (5 * HOUR) / SECOND,
    percentOff: { least: 10, most: 40 },
    slots: ["picture", "banner", "tier", "aura"],
    currency: "coins",
    worth: { cash: COINS_PER_CASH },
  },
  danger: ({ currency }, { currencies }) =>
    currencies.has(currency)
      ? undefined
      : `there is no currency "${currency}", so no sale can start`,
});
