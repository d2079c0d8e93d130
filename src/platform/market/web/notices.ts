import { defineStrings, toast, useNotice, useStrings } from "guildhall/web";

const strings = defineStrings({
  en: { sold: "Sold: {count, number} × {item}" },
  fa: { sold: "فروش رفت: {count, number} × {item}" },
});

export function useNotices(): void {
  const t = useStrings(strings);
  useNotice("listing_ended", ({ item, count, sold }) => {
    if (sold) toast({ tone: "good", icon: "scales", title: t.say("sold", { item, count }) });
  });
}
