export const LEAGUES = ["starter", "pro", "expert"] as const;
export type LeagueId = (typeof LEAGUES)[number];

/** `skilled` is the strong bot with few samples. */
export const STRENGTHS = ["ordinary", "skilled", "strong"] as const;
export type Strength = (typeof STRENGTHS)[number];
