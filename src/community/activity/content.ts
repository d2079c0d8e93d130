import { settingsOf, type Content, type ContentProblem, type ContentSource } from "guildhall/sdk";
import { branchOf, findBundleProblems, isSame, type Tree } from "../../engine/index.ts";
import { activitySettings, isOn } from "./settings.ts";

export const ACTIVITY_XP = "activity_xp";
export const ACTIVITY_LEVEL = "activity_level";
/** The highest level that was reached by chatting or talking, and so has been paid for. */
export const EARNED_LEVEL = "activity_earned_level";
export const MESSAGES = "activity_messages";
export const VOICE_MINUTES = "activity_voice_minutes";
/** What chatting and talking have earned, without imports and corrections. */
const EARNED_XP = "activity_earned_xp";
export const WEEK_BOARD = "activity_week";

export const XP_CHANGED = "activity_xp_changed";
/** Up or down, for any cause. `earned` is false for an import, a correction or a new curve. */
export const LEVEL_CHANGED = "activity_level_changed";

const events = {
  [XP_CHANGED]: { amount: "integer", source: "string", count: "integer" },
  [LEVEL_CHANGED]: { level: "integer", was: "integer", earned: "boolean" },
} as const;

const stats = {
  [ACTIVITY_LEVEL]: {
    ...{ on: LEVEL_CHANGED, fold: "latest", of: "level" },
    name: { en: "Activity level", fa: "سطح فعالیت" },
  },
  [ACTIVITY_XP]: {
    ...{ on: XP_CHANGED, fold: "sum", of: "amount" },
    name: { en: "Activity XP", fa: "تجربهٔ فعالیت" },
  },
  [EARNED_XP]: { on: XP_CHANGED, where: { count: { atLeast: 1 } }, fold: "sum", of: "amount" },
  [EARNED_LEVEL]: { on: LEVEL_CHANGED, where: { earned: true }, fold: "highest", of: "level" },
  [MESSAGES]: { on: XP_CHANGED, where: { source: "chat" }, fold: "sum", of: "count" },
  [VOICE_MINUTES]: { on: XP_CHANGED, where: { source: "voice" }, fold: "sum", of: "count" },
} satisfies ContentSource["stats"];

const icon = "conversation";
const leaderboards = {
  [ACTIVITY_XP]: { stat: ACTIVITY_XP, icon, name: { en: "Activity", fa: "فعالیت" } },
  [WEEK_BOARD]: {
    ...{ stat: EARNED_XP, every: "week", icon },
    name: { en: "Activity this week", fa: "فعالیت این هفته" },
  },
} satisfies ContentSource["leaderboards"];

/** A maker may have used one of these ids first. They keep it, and activity stays out. */
export function deriveContent({ merged }: { merged: Tree }): ContentSource {
  const isTaken =
    Object.keys(events).some((id) => id in branchOf(merged, "events")) ||
    Object.keys(stats).some((id) => "on" in branchOf(branchOf(merged, "stats"), id));
  if (isTaken) return {};
  const isFree = ([id]: [string, unknown]): boolean =>
    !(
      "stat" in branchOf(branchOf(merged, "leaderboards"), id) ||
      id in branchOf(merged, "currencies")
    );
  return {
    events,
    stats,
    leaderboards: Object.fromEntries(Object.entries(leaderboards).filter(isFree)),
  };
}

/** False where the content has taken or removed an id that activity is kept under. */
export const keepsActivity = (content: Content): boolean =>
  Object.entries(events).every(([id, fields]) => isSame(content.events.get(id), fields)) &&
  Object.entries(stats).every(([id, { on, fold }]) => {
    const stat = content.stats.get(id);
    return stat?.on === on && stat.fold === fold;
  });

export function unusedBoards(content: Content): string[] {
  if (isOn(settingsOf(content, activitySettings)) || !keepsActivity(content)) return [];
  return Object.entries(leaderboards).flatMap(([id, { stat }]) =>
    content.boards.get(id)?.stat === stat ? id : [],
  );
}

export function check(content: Content): ContentProblem[] {
  const settings = settingsOf(content, activitySettings);
  const { currency, chat, voice, work, levelUp } = settings;
  const path = ["settings", "activity"];
  const problems = findBundleProblems(content, levelUp.gives, [...path, "levelUp", "gives"]);
  const pays = work.on || (chat.on && chat.money > 0) || (voice.on && voice.money > 0);
  if (!content.currencies.has(currency) && (pays || currency !== "cookies")) {
    const known = [...content.currencies.keys()].join(", ");
    problems.push({ path: [...path, "currency"], message: `choose one of ${known}` });
  }
  if (isOn(settings) && !keepsActivity(content)) {
    const ids = Object.keys({ ...events, ...stats }).join(", ");
    problems.push({ path, message: `the content must leave these ids to activity: ${ids}` });
  }
  return problems;
}
