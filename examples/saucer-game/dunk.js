// Dunk a cookie in milk. The deeper it goes, the more it pays, and the likelier it crumbles.
import { defineGame, Played, settleRound, Wager } from "guildhall";
import { chance, defineDocument, defineSettings, pick, Refusal, z } from "guildhall/sdk";
import { NAMES, RETURN, TIMES } from "./web/odds.js";

const Depth = z.enum(["dip", "soak", "plunge"]);

const settings = defineSettings({
  id: "dunk",
  schema: z.strictObject({
    mostPlunge: z.int().positive().describe("The largest wager on a plunge."),
  }),
  defaults: { mostPlunge: 1000 },
  labels: { mostPlunge: { en: "Largest plunge", fa: "بیشترین شرط شیرجه" } },
  names: () => Object.fromEntries(Depth.options.map((bet) => [`bet.${bet}`, NAMES[bet]])),
});

/** How many of a player's cookies have held in a row. */
const streaks = defineDocument({
  kind: "dunk_streak",
  version: 1,
  schema: z.object({ held: z.int() }),
});

/**
 * A simulated player wagers a twentieth of their cookies, at any depth.
 * @param {import("guildhall/sdk").SimulationContext} simulation
 * @returns {import("guildhall/sdk").Habit}
 */
function simulate({ attempt, random, totals }) {
  const [play] = dunk.operations;
  return {
    async *play({ player, turns }) {
      for (let turn = 0; turn < turns; turn++) {
        const wager = Math.max(10, Math.floor(totals.balance(player.key, "cookies") / 20));
        if (!(await attempt(player, play, { wager, bet: pick(random, Depth.options) }))) return;
        yield;
      }
    },
  };
}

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
      "dunk.streak": "That makes {streak, number} in a row.",
      "dunk.odds": "Holds {holds, number, percent} of the time, and pays ×{times, number}.",
    },
    fa: {
      "command.dunk": "کلوچه را در شیر بزنید",
      "dunk.pitch": "هرچه عمیق‌تر بزنید بیشتر می‌برید، اگر وا نرود.",
      "dunk.dunking": "🥛 رفت توی شیر…",
      "dunk.held": "🍪 وا نرفت!",
      "dunk.crumbled": "🫧 وا رفت.",
      "dunk.streak": "شد {streak, number} بار پشت هم.",
      "dunk.odds": "به احتمال {holds, number, percent} می‌ماند و {times, number} برابر می‌دهد.",
    },
  },
  settings,
  documents: [streaks],
  web: new URL("./web/index.js", import.meta.url),
  simulate,
  operations: [],
  bets: Depth.options.map((id) => ({ id, name: NAMES[id] })),
  input: Wager.extend({ bet: Depth }),
  result: Played.extend({ bet: Depth, held: z.boolean(), streak: z.int() }),

  // The most that the vault can lose. A wager that it could not pay is refused.
  risk: (_ctx, { wager, bet }) => wager * (TIMES[Depth.parse(bet)] - 1),

  // The wager is already in the vault. Chance comes from ctx, so that a test can seed it.
  async play(ctx, facts) {
    const bet = Depth.parse(facts.bet);
    const { mostPlunge } = ctx.settings(settings);
    // A refusal undoes all of the command, so the wager goes back.
    if (bet === "plunge" && facts.wager > mostPlunge) {
      throw new Refusal("table_limit", { maxWager: mostPlunge });
    }
    const held = chance(ctx.random, RETURN / TIMES[bet]);
    const payout = held ? facts.wager * TIMES[bet] : 0;
    await settleRound(ctx, "dunk", facts, { payout, shown: held ? "held" : "crumbled" });

    const streak = held ? ((await ctx.get(streaks, ctx.player))?.held ?? 0) + 1 : 0;
    ctx.put(streaks, ctx.player, { held: streak });
    return { round: facts.round, wager: facts.wager, payout, bet, held, streak };
  },

  show: ({ t }, { held, streak }) => ({
    frames: [t.say("dunk.dunking")],
    text: [
      t.say(held ? "dunk.held" : "dunk.crumbled"),
      ...(streak > 1 ? [t.say("dunk.streak", { streak })] : []),
    ].join(" "),
  }),

  odds: ({ t }) => ({
    fields: Depth.options.map((bet) => ({
      name: NAMES[bet][t.locale],
      value: t.say("dunk.odds", { holds: RETURN / TIMES[bet], times: TIMES[bet] }),
    })),
  }),
});

export default dunk;
