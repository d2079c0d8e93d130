// Dunk a cookie in milk. The deeper it goes, the more it pays, and the likelier it crumbles.
import { chance, defineGame, Played, settleRound, Wager, z } from "guildhall";

const Depth = z.enum(["dip", "soak", "plunge"]);
const NAMES = {
  dip: { en: "Dip", fa: "لب‌تر" },
  soak: { en: "Soak", fa: "خیس" },
  plunge: { en: "Plunge", fa: "شیرجه" },
};

/** What comes back for each cookie wagered, stake included. */
const TIMES = { dip: 2, soak: 4, plunge: 10 };
/** The share of all wagers that comes back, at any depth. The rest feeds the vault. */
const RETURN = 0.96;

export const dunk = defineGame({
  id: "dunk",
  name: { en: "Dunk", fa: "شیر و کلوچه" },
  icon: "milk-carton",
  emoji: "🥛",
  round: { en: "Dunk", fa: "نوبت" },
  featIcons: { wins: "cookie", losses: "broken-pottery", chain: "recycle" },
  strings: {
    en: {
      "command.dunk": "Dunk a cookie in milk",
      "dunk.pitch": "The deeper you dunk, the more it pays, if it holds.",
      "dunk.dunking": "🥛 In it goes…",
      "dunk.held": "🍪 It held!",
      "dunk.crumbled": "🫧 It crumbled.",
      "dunk.odds": "Holds {holds, number, percent} of the time, and pays ×{times, number}.",
    },
    fa: {
      "command.dunk": "کلوچه را در شیر بزنید",
      "dunk.pitch": "هرچه عمیق‌تر بزنید بیشتر می‌برید، اگر وا نرود.",
      "dunk.dunking": "🥛 رفت توی شیر…",
      "dunk.held": "🍪 وا نرفت!",
      "dunk.crumbled": "🫧 وا رفت.",
      "dunk.odds": "به احتمال {holds, number, percent} می‌ماند و {times, number} برابر می‌دهد.",
    },
  },
  operations: [],
  bets: Depth.options.map((id) => ({ id, name: NAMES[id] })),
  input: Wager.extend({ bet: Depth }),
  result: Played.extend({ bet: Depth, held: z.boolean() }),

  // The most that the vault can lose. A wager that it could not pay is refused.
  risk: (_ctx, { wager, bet }) => wager * (TIMES[Depth.parse(bet)] - 1),

  // The wager is already in the vault. Chance comes from ctx, so that a test can seed it.
  async play(ctx, facts) {
    const bet = Depth.parse(facts.bet);
    const held = chance(ctx.random, RETURN / TIMES[bet]);
    const payout = held ? facts.wager * TIMES[bet] : 0;
    await settleRound(ctx, "dunk", facts, { payout, shown: held ? "held" : "crumbled" });
    return { round: facts.round, wager: facts.wager, payout, bet, held };
  },

  show: ({ t }, { held }) => ({
    frames: [t.say("dunk.dunking")],
    text: t.say(held ? "dunk.held" : "dunk.crumbled"),
  }),

  odds: ({ t }) => ({
    fields: Depth.options.map((bet) => ({
      name: NAMES[bet][t.locale],
      value: t.say("dunk.odds", { holds: RETURN / TIMES[bet], times: TIMES[bet] }),
    })),
  }),
});
