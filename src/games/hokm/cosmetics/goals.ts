import type { Condition, Text } from "guildhall/sdk";
import { RANKS } from "../index.ts";

/** How an item is earned, and the same in words. */
export interface Goal {
  earned: Condition;
  description: Text;
}

const goalOn =
  (stat: string, en: string, fa: string) =>
  (goal: number): Goal => ({
    earned: { stat, goal },
    description: {
      en: en.replace("#", goal.toLocaleString("en")),
      fa: fa.replace("#", goal.toLocaleString("fa")),
    },
  });

export const wins = goalOn("hokm_wins", "Win # matches of Hokm.", "# بازی حکم را ببرید.");
export const kots = goalOn("hokm_kots", "Score # kots.", "# بار حریف را کوت کنید.");
export const level = goalOn("level", "Reach level #.", "به سطح # برسید.");
export const hakem = goalOn("hokm_hakem_rounds", "Play # rounds as hakem.", "# دور حاکم باشید.");
export const streak = goalOn(
  "hokm_best_streak",
  "Win # matches of Hokm in a row.",
  "# بازی حکم را پشت سر هم ببرید.",
);
export const shutouts = goalOn("hokm_shutouts", "Win # shutouts.", "# بار هفت–هیچ ببرید.");

export const firstShutout: Goal = {
  ...shutouts(1),
  description: { en: "Win a match seven to none.", fa: "یک بازی را هفت–هیچ ببرید." },
};

/** It goes by the best rating, so what a rank earned is kept when the rating falls. */
export function rank(id: (typeof RANKS)[number]["id"]): Goal {
  const { from, name } = RANKS.find((each) => each.id === id) ?? RANKS[0];
  return goalOn(
    "hokm_best_rating",
    `Reach ${name.en} rank in Hokm (#).`,
    `در حکم به ردهٔ ${name.fa} (#) برسید.`,
  )(from);
}
