import type { DemoScript } from "guildhall/sdk";

/** Colleagues and a few lines in the log. Every visitor is an owner, so no section is closed. */
export const demo: DemoScript = {
  async finish({ bots: [admin, moderator, winner] }) {
    const reason = "Has been here from the first day";
    await admin?.attempt("PUT /v1/staff/members/{id}", { role: "admin", reason });
    await moderator?.attempt("PUT /v1/staff/members/{id}", { role: "moderator", reason });

    const won = "Won the costume contest";
    const badge = { badge: "best_costume", name: "Best Costume", icon: "carnival-mask" };
    await admin?.attempt("PUT /v1/badges/{badge}", { ...badge, reason: "For the contest" });
    await winner?.attempt("POST /v1/players/{id}/badges", { badge: badge.badge, reason: won });
    const prize = { mode: "give", currency: "coins", amount: 5000, reason: won } as const;
    await winner?.attempt("POST /v1/staff/players/{id}/adjustments", prize);
  },

  async welcome(visitor) {
    await visitor.attempt("PUT /v1/staff/members/{id}", { role: "owner", reason: "Demo" });
  },
};
