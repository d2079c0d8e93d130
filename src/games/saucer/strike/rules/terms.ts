export const ROLES = ["dps", "tank", "healer"] as const;
export type Role = (typeof ROLES)[number];

export const ACTIONS = ["strike", "defend", "heal", "revive", "limit"] as const;
export type Action = (typeof ACTIONS)[number];

/** What a boss's move asks of the party before it lands. */
export const ANSWERS = ["cover", "defend", "heal", "hold", "damage", "revive", "limit"] as const;
export type Answer = (typeof ANSWERS)[number];

/** From the easiest to the hardest. */
export const BOSSES = ["golem", "wyrm", "queen", "kraken", "lich", "king"] as const;
export type BossId = (typeof BOSSES)[number];

// prettier-ignore
export const MOVES = [
  "swipe", "tremor", "rolling_pin", "boil_over", "mirror_glaze", "rise", "last_bite", "broil",
] as const;
export type MoveId = (typeof MOVES)[number];

export const OUTCOMES = ["won", "wiped", "timed_out", "disbanded"] as const;
export type Outcome = (typeof OUTCOMES)[number];

// prettier-ignore
export const HAPPENINGS = [
  ...ACTIONS, "critical", "joined", "answered", "failed", "fell", "rose",
] as const;

/** The fewest who can begin a fight. Every setting is written for a party of this size. */
export const FULL_PARTY = 5;
export const LINE_UP: readonly Role[] = ["tank", "healer", "dps", "dps", "dps"];
export const REVIVE_GOAL = 3;
export const LIMIT_FULL = 100;

/** The topics whose changes the realm hears: of the list of open encounters, and of one. */
export const LOBBY_TOPIC = "strike";
export const topicOf = (encounter: string): string => `strike:${encounter}`;

export const RANKS = { sprout: 0, adventurer: 5, warrior_of_light: 25 } as const;
export type Rank = keyof typeof RANKS;

export function rankOf(wins: number): { rank: Rank; next: { rank: Rank; wins: number } | null } {
  const ladder = (Object.keys(RANKS) as Rank[]).map((rank) => ({ rank, wins: RANKS[rank] }));
  return {
    rank: ladder.findLast((step) => step.wins <= wins)?.rank ?? "sprout",
    next: ladder.find((step) => step.wins > wins) ?? null,
  };
}

/** The role that a party is shortest of, against the usual line-up. */
export function neededRole(party: readonly { role: Role }[]): Role {
  const filled = (role: Role): number =>
    party.filter((each) => each.role === role).length /
    LINE_UP.filter((each) => each === role).length;
  return LINE_UP.reduce((best, role) => (filled(role) < filled(best) ? role : best));
}

/** How many parties a lobby lists, which is all that a menu in Discord holds. */
export const LOBBY_PARTIES = 25;
