// The event and the stat of a covered table, which give way to a maker's own of the same ids.
import type { CommandContext, ContentSource, FeatureDefinition } from "guildhall/sdk";
import { statsOf } from "../cookies/index.ts";

export const TABLE_COVERED = "roulette_table_covered";
const GAINS = "roulette_covered_gains";

type Section = Record<string, Record<string, unknown> | undefined> | undefined;

export const deriveContent: FeatureDefinition["deriveContent"] = ({ merged }): ContentSource => {
  const { events, stats, categories } = merged as Record<string, Section>;
  if (events?.[TABLE_COVERED] || stats?.[GAINS]?.on || !categories?.roulette) return {};
  return {
    events: { [TABLE_COVERED]: { gain: "integer" } },
    stats: statsOf("roulette", {
      [GAINS]: {
        on: TABLE_COVERED,
        sum: "gain",
        en: "Won by covering the table",
        fa: "برد با پوشاندن میز",
      },
    }),
  };
};

/** Whether the content has the event, and no maker declared it. */
export const hasCoveredEvent = ({ content }: CommandContext): boolean =>
  content.events.has(TABLE_COVERED) &&
  !content.reportable.has(TABLE_COVERED) &&
  !content.features.some((feature) => feature.content?.events?.[TABLE_COVERED]);
