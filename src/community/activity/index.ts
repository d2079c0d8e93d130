import { defineFeature, settingsOf } from "guildhall/sdk";
import { readRankCard } from "./card/index.ts";
import { rankCommand, workCommand } from "./chat.ts";
import { check, deriveContent, unusedBoards } from "./content.ts";
import { demo } from "./demo.ts";
import { earnForMessage, earnForVoice, keepPaidLevel, paidSoFar } from "./earning.ts";
import { followCurve, levelledBy, relevelling, startRelevelling } from "./levelling.ts";
import { activitySettings, isOn } from "./settings.ts";
import { simulate } from "./simulate.ts";
import { adjustActivity } from "./staff.ts";
import { strings } from "./strings.ts";
import { readActivity } from "./views.ts";
import { readWork, work } from "./work.ts";

export { levelUpScreen } from "./chat.ts";
export { ACTIVITY_LEVEL, ACTIVITY_XP, keepsActivity, LEVEL_CHANGED } from "./content.ts";
export { LEVEL_REACHED, readLastMessage, type LevelUp } from "./earning.ts";
export { carriedOver, CURVE_NAMES, curveOf, CURVES, TOP_LEVEL, XP_LIMIT } from "./rules/curve.ts";
export type { Curve } from "./rules/curve.ts";
export { multiplierOf } from "./rules/multipliers.ts";
export { LevelUpMessage, ROW_LIMIT, Salary, Times } from "./settings.ts";
export { needsRolesConfirmed } from "./work.ts";
export { changeXp, xpOf } from "./xp.ts";
export { activityIn, activitySettings, type ActivitySettings } from "./settings.ts";
export { adjustActivity, earnForMessage, earnForVoice };

export const activity = defineFeature({
  id: "activity",
  optional: true,
  needs: ["leaderboards", "profile"],
  settings: activitySettings,
  isUsed: (content) => isOn(settingsOf(content, activitySettings)),
  deriveContent,
  unusedBoards,
  check,
  strings,
  documents: [paidSoFar, levelledBy],
  privacy: { kept: [paidSoFar], impersonal: [levelledBy], erase: keepPaidLevel },
  innerCommands: [earnForMessage, earnForVoice, startRelevelling],
  operations: [readActivity, readRankCard, readWork, work, adjustActivity],
  jobs: [relevelling],
  followUp: followCurve,
  chat: [rankCommand, workCommand],
  simulate,
  demo,
});
