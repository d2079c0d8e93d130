import { definePages } from "./page.ts";

/** Every page, in the order of the navigation. A phone's bar shows the first four. */
// prettier-ignore
export const pages = definePages([
  { path: "/", icon: "medieval-gate", title: { en: "Home", fa: "خانه" }, load: () => import("./home/index.tsx") },

  // Games

  // Belongings

  // Standing
]);
