import { defineWeb } from "guildhall/web";

export default defineWeb({
  feature: "profile",
  order: 168,
  pages: [
    {
      path: "/profile",
      icon: "portrait",
      title: { en: "Profile", fa: "نمایه" },
      load: () => import("./ProfilePage.tsx"),
    },
    {
      path: "/p/:id",
      public: true,
      title: { en: "Player card", fa: "کارت بازیکن" },
      load: () => import("./PublicProfile.tsx"),
    },
  ],
});
