import { announcer, defineFeature, defineStrings, layout } from "guildhall/sdk";
import { announceRuns, openRuns, readRecurringSales, type RunStarted } from "./runs.ts";

export { readRecurringSales, type RunStarted, type SaleView } from "./runs.ts";

const started = announcer<RunStarted>({
  type: "sale_started",
  screen({ t, now }, [{ sale, percent, endsAt }]) {
    const wait = layout.secondsUntil(endsAt, now);
    if (wait <= 0) return undefined;
    return {
      icon: "price-tag",
      color: "#ff5470",
      title: t.say("recurring_sales.started", { sale }),
      text: `${t.say("recurring_sales.pitch", { percent })}\n${t.say("chat.sale_ends", { wait })}`,
      buttons: [[{ label: t.say("feature.shop"), command: "shop", style: "primary" }]],
    };
  },
});

/** It always runs, so that a game has its own sales without Black Friday. */
export const recurringSales = defineFeature({
  id: "recurring_sales",
  needs: ["shop"],
  strings: defineStrings({
    en: {
      "recurring_sales.started": "{sale} has begun!",
      "recurring_sales.pitch": "{percent, number}% off in the shop.",
    },
    fa: {
      "recurring_sales.started": "{sale} شروع شد!",
      "recurring_sales.pitch": "{percent, number}٪ تخفیف در فروشگاه.",
    },
  }),
  operations: [readRecurringSales, announceRuns],
  announcers: [started],
  open: openRuns,
});
