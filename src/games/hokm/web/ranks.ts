import { defineStrings, useRealmIfAny, useStrings } from "guildhall/web";
import { FIRST_RATING, LADDER, rankOf, RANKS, type Rank } from "../rules/ranks.ts";

const strings = defineStrings({
  en: { toRank: "{missing, number} more to {rank}", topRank: "The highest rank" },
  fa: { toRank: "{missing, number} امتیاز تا {rank}", topRank: "بالاترین رده" },
});

/** The realm's ranks. Offline there is no realm, and the built-in ones stand in. */
export const useRanks = (): readonly Rank[] => useRealmIfAny()?.ranks[LADDER] ?? RANKS;

/** A rating's rank, and the way to the next one in words and from 0 to 1. */
export function useClimb(rating: number): { rank: Rank; goal: string; fraction: number } {
  const t = useStrings(strings);
  const ranks = useRanks();
  const rank = rankOf(rating, ranks);
  const next = ranks.find(({ from }) => from > rating);
  if (!next) return { rank, goal: t.say("topRank"), fraction: 1 };
  const floor = rank === ranks[0] ? Math.min(rating, FIRST_RATING) : rank.from;
  const goal = t.say("toRank", { missing: next.from - rating, rank: next.name[t.locale] });
  return { rank, goal, fraction: (rating - floor) / (next.from - floor) };
}
