import { defineWeb } from "guildhall/web";
import { useNotices } from "./notices.ts";

export default defineWeb({
  feature: "portraits",
  order: 115,
  home: {
    href: "/profile",
    tour: {
      en: "With a premium tier, put an image of your own on your card.",
      fa: "با یک ردهٔ ویژه، عکس خودتان را روی کارت بگذارید.",
    },
  },
  useNotices,
});
