import { defineWeb } from "guildhall/web";

export default defineWeb({
  feature: "loot",
  order: 103,
  sections: [
    {
      id: "loot",
      group: "money",
      order: 53,
      role: "moderator",
      icon: "rolling-dices",
      title: { en: "Loot", fa: "غنیمت" },
      load: () => import("./LootSection.tsx"),
    },
  ],
});
