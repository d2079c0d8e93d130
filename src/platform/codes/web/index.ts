import { defineWeb, lazyExport } from "guildhall/web";
import { inboxPanels } from "../../inbox/web/api.ts";

export default defineWeb({
  feature: "codes",
  order: 166,
  sections: [
    {
      id: "codes",
      group: "events",
      order: 54,
      role: "admin",
      icon: "ticket",
      title: { en: "Codes", fa: "کدهای هدیه" },
      load: () => import("./CodesSection.tsx"),
    },
  ],
  contributions: [inboxPanels.add({ Panel: lazyExport(() => import("./Redeem.tsx"), "Redeem") })],
});
