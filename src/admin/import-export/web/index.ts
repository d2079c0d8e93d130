import { defineWeb } from "guildhall/web";

export default defineWeb({
  feature: "moving",
  sections: [
    {
      id: "moving",
      group: "realm",
      order: 80,
      role: "admin",
      icon: "cloud-upload",
      title: { en: "Import & export", fa: "انتقال داده" },
      load: () => import("./ImportExportSection.tsx"),
    },
  ],
});
