// The medals of a new player's first minutes. They pay only XP, which cannot leave an account, so a
// throwaway guest gains nothing to pass on.
import type { ContentSource, FeatureDefinition } from "guildhall/sdk";

const GOALS = {
  hunts: { en: "Go on {goal} hunts", fa: "{goal} بار به شکار بروید" },
  zoo_kinds: { en: "Discover {goal} kinds of animal", fa: "{goal} گونه جانور کشف کنید" },
  battles_won: { en: "Win {goal} battles", fa: "{goal} نبرد را ببرید" },
  best_battle_streak: { en: "Win {goal} battles in a row", fa: "{goal} نبرد را پشت سر هم ببرید" },
  deepest_floor: {
    en: "Clear floor {goal} of the dungeon",
    fa: "طبقهٔ {goal} سیاه‌چال را فتح کنید",
  },
};
const FIRST_WIN = { en: "Win a battle", fa: "یک نبرد را ببرید" };

type Row = [
  id: string,
  en: string,
  fa: string,
  icon: string,
  keyof typeof GOALS,
  goal: number,
  xp: number,
];

// prettier-ignore
const ROWS: Row[] = [
  ["adventure_first_victory", "First Victory", "نخستین پیروزی", "laurels", "battles_won", 1, 60],
  ["adventure_fresh_tracks", "Fresh Tracks", "رد پای تازه", "footprint", "hunts", 3, 50],
  ["adventure_torchbearer", "Torchbearer", "مشعل‌دار", "torch", "deepest_floor", 2, 50],
  ["adventure_menagerie", "Menagerie", "باغ‌وحش کوچک", "bird-cage", "zoo_kinds", 8, 70],
  ["adventure_contender", "Contender", "مدعی", "mailed-fist", "battles_won", 5, 80],
  ["adventure_tracker", "Tracker", "ردیاب", "hunting-horn", "hunts", 15, 80],
  ["adventure_on_a_roll", "On a Roll", "روی دور برد", "flame", "best_battle_streak", 5, 40],
  ["adventure_naturalist", "Naturalist", "طبیعت‌شناس", "butterfly", "zoo_kinds", 20, 60],
];

export const earlyMedals = Object.fromEntries(
  ROWS.map(([id, en, fa, icon, stat, goal, xp]) => {
    const description = goal === 1 ? FIRST_WIN : GOALS[stat];
    const shown = { name: { en, fa }, description, icon, category: "adventure" };
    return [id, { ...shown, stat, goal, reward: { xp } }];
  }),
) satisfies ContentSource["achievements"];

/** A section of content that has not been checked yet. */
type Section = Record<string, Record<string, unknown> | null | undefined> | undefined;

const CONDITIONS = ["stat", "on", "balance", "collects", "manual"];

/**
 * A content file or a plugin may be older than these medals. So each is left out if its id names
 * an achievement of theirs, or if they have removed what it needs.
 */
export const deriveContent: FeatureDefinition["deriveContent"] = ({ merged }) => {
  const sections = merged as Record<string, Section>;
  const { achievements, stats, categories, rarities } = sections;
  // A reward's `xp` would then pay that currency or item.
  if (sections.currencies?.xp || sections.items?.xp) return {};
  const aliases = Object.values(achievements ?? {}).flatMap((each) => each?.aliases ?? []);
  const isTaken = (id: string): boolean =>
    aliases.includes(id) ||
    (Boolean(achievements?.[id]?.name) && CONDITIONS.some((key) => achievements?.[id]?.[key]));
  const fitting = Object.entries(earlyMedals).filter(
    ([id, { stat, category }]) =>
      !isTaken(id) && stats?.[stat] && categories?.[category] && rarities?.common,
  );
  return { achievements: Object.fromEntries(fitting) };
};
