import { defineSections } from "./section.ts";

/** The console's sections, in the order of its tabs. Each is at `/staff/<id>/:detail?`. */
// prettier-ignore
export const sections = defineSections([
  // People
  { id: "players", role: "moderator", icon: "three-friends", title: { en: "Players", fa: "بازیکنان" }, load: () => import("./players/index.tsx") },

  // Money

  // The realm

  // The staff themselves
]);
