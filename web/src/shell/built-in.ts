import { defineWeb, type Web } from "../kit/features/define.ts";

// A plugin reaches these through the import map, which loads no styles. So they load with the app.
import.meta.glob("../../../src/**/web/api.ts", { eager: true });

const features = import.meta.glob<Web>("../../../src/**/web/index.ts", {
  eager: true,
  import: "default",
});

// prettier-ignore
export const builtIn: Web[] = [
  defineWeb({ order: 0, pages: [
    { path: "/", icon: "medieval-gate", title: { en: "Home", fa: "خانه" }, load: () => import("../pages/home/index.tsx") },
  ] }),
  ...Object.values(features),
  defineWeb({ order: 200, pages: [
    { path: "/settings", icon: "gears", title: { en: "Settings", fa: "تنظیمات" }, load: () => import("../pages/settings/index.tsx") },
    { path: "/owner", title: { en: "Become the owner", fa: "مالک شوید" }, load: () => import("../pages/owner/index.tsx") },
    { path: "/sign-in/:provider", public: true, title: { en: "Sign in", fa: "ورود" }, load: () => import("../pages/sign-in/index.tsx") },
    { path: "/link", public: true, title: { en: "Sign in", fa: "ورود" }, load: () => import("../pages/link/index.tsx") },
  ] }),
  defineWeb({ order: Infinity, pages: [
    { path: "/rewards", group: "rewards", icon: "present", title: { en: "Rewards", fa: "پاداش‌ها" }, load: () => import("../pages/rewards/index.tsx") },
  ] }),
];
