import type { DemoScript } from "guildhall/sdk";
import { reverseEntry } from "./reversal.ts";

/** Colleagues and a few lines in the log. Every visitor is an owner, so no section is closed. */
export const demo: DemoScript = {
  async finish({ bots }) {
    const [admin, moderator, winner] = bots;
    const reason = "Has been here from the first day";
    await admin?.attempt("PUT /v1/staff/members/{id}", { role: "admin", reason });
    await moderator?.attempt("PUT /v1/staff/members/{id}", { role: "moderator", reason });

    const won = "Won the costume contest";
    const badge = { badge: "best_costume", name: "Best Costume", icon: "carnival-mask" };
    await admin?.attempt("PUT /v1/badges/{badge}", { ...badge, reason: "For the contest" });
    await winner?.attempt("POST /v1/players/{id}/badges", { badge: badge.badge, reason: won });
    const prize = { mode: "give", currency: "coins", amount: 5000, reason: won } as const;
    await winner?.attempt("POST /v1/staff/players/{id}/adjustments", prize);

    const slip = { ...prize, amount: 50_000, reason: "Prize for the quiz" };
    await moderator?.attempt("POST /v1/staff/players/{id}/adjustments", slip);
    const ledger = await moderator?.attempt("GET /v1/players/{id}/ledger", { limit: 20 });
    const entry = ledger?.data.find(({ amount }) => amount === slip.amount)?.id;
    const undoing = { reason: "One zero too many", withRewards: true };
    if (entry) await admin?.attempt(reverseEntry, { entry, ...undoing });

    const players = bots.map(({ id }) => ({ id }));
    const thanks = { ...prize, amount: 100, players, reason: "Thanks for the first week" };
    await admin?.attempt("POST /v1/staff/adjustments", thanks);
  },

  async welcome(visitor) {
    await visitor.attempt("PUT /v1/staff/members/{id}", { role: "owner", reason: "Demo" });
  },
};
