import { defineFeature } from "guildhall/sdk";
import { readAchievements } from "./operations.ts";
import { awardBadge, defineBadge, readBadges } from "./badges.ts";
import { achievementsScreen, badgesScreen } from "./chat.ts";
import { strings } from "./strings.ts";

export { awardBadge } from "./badges.ts";
export * from "./operations.ts";
export { badgesScreen, describeAchievement, headline, sayProgress } from "./chat.ts";

export const achievements = defineFeature({
  id: "achievements",
  strings,
  operations: [readAchievements, readBadges, defineBadge, awardBadge],
  chat: [achievementsScreen, badgesScreen],
});
