import { defineFeature } from "../../chat/index.ts";
import { defineStrings } from "../../engine/index.ts";
import { readAchievements } from "./operations.ts";
import { achievementsScreen } from "./screens.ts";

export { AchievementView, readAchievements, viewAchievements } from "./operations.ts";

const strings = defineStrings({
  en: {
    "feature.achievements": "Achievements",
    "command.achievements": "See your achievements, and how near the rest are",
    "achievements.summary": "{unlocked, number} of {total, number} unlocked",
    "achievements.progress": "{progress, number} of {goal, number}",
    "achievements.unlocked": "Unlocked",
    "achievements.pick": "Pick a category",
  },
  fa: {
    "feature.achievements": "دستاوردها",
    "command.achievements": "دیدن دستاوردهایتان و فاصله تا بقیه",
    "achievements.summary": "{unlocked, number} از {total, number} باز شده",
    "achievements.progress": "{progress, number} از {goal, number}",
    "achievements.unlocked": "باز شده",
    "achievements.pick": "انتخاب دسته",
  },
});

export const achievements = defineFeature({
  id: "achievements",
  strings,
  operations: [readAchievements],
  chat: [achievementsScreen],
});
