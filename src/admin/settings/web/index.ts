import { defineWeb } from "guildhall/web";

export default defineWeb({
  feature: "settings",
  sections: [
    {
      id: "settings",
      group: "realm",
      order: 90,
      role: "admin",
      icon: "gears",
      title: { en: "Settings", fa: "تنظیمات" },
      load: () => import("./SettingsSection.tsx"),
    },
  ],
});
