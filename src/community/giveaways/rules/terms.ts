/** What a giveaway requires unless staff say otherwise. Entry is free, so new accounts are mostly alts. */
export const USUAL_REQUIREMENTS = [{ accountAge: "14d" }];
