/** What the console and the chat start from. Entry is free, so new accounts are mostly alts. */
export const USUAL_REQUIREMENTS = [{ accountAge: "14d" }];
