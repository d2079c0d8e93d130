// The daily deal's event, stat and board, which give way to a maker's own of the same ids.
import type { CommandContext, ContentSource, FeatureDefinition } from "guildhall/sdk";

export const DAILY_PLAYED = "hokm_daily_played";
export const DAILY_BOARD = "hokm_daily";
const BEST = "hokm_daily_best";

type Section = Record<string, Record<string, unknown> | undefined> | undefined;

export const deriveContent: FeatureDefinition["deriveContent"] = ({ merged }): ContentSource => {
  const { events, stats, leaderboards, currencies, categories } = merged as Record<string, Section>;
  if (events?.[DAILY_PLAYED] || stats?.[BEST]?.on || !categories?.hokm) return {};
  const isBoardTaken = leaderboards?.[DAILY_BOARD]?.stat || currencies?.[DAILY_BOARD];
  // It pays nothing, since a spare account can look at the cards first.
  const board = {
    name: { en: "Hokm’s daily deal", fa: "دست روز حکم" },
    stat: BEST,
    every: "day",
    icon: "sunrise",
  } as const;
  return {
    events: { [DAILY_PLAYED]: { score: "integer" } },
    stats: {
      [BEST]: {
        category: "hokm",
        on: DAILY_PLAYED,
        fold: "highest",
        of: "score",
        name: { en: "Best daily deal", fa: "بهترین دست روز" },
      },
    },
    leaderboards: isBoardTaken ? {} : { [DAILY_BOARD]: board },
  };
};

/** Whether the content has the event, and no maker declared it. */
export const hasDailyEvent = ({ content }: CommandContext): boolean =>
  content.events.has(DAILY_PLAYED) &&
  !content.reportable.has(DAILY_PLAYED) &&
  !content.features.some((feature) => feature.content?.events?.[DAILY_PLAYED]);
