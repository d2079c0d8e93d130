import { query, z } from "guildhall/sdk";
import { defineGame, Played, Wager } from "../game.ts";
import { settleRound } from "../rounds.ts";
import { content, strings } from "./content.ts";
import { BETS, colourOf, COLOURS, payoutOf, pocketsOf, roll, WHEEL } from "./rules.ts";
import { BET_NAMES, rouletteSettings } from "./settings.ts";

const Bet = z.enum(BETS);
const Colour = z.enum(COLOURS);
const EMOJI = { green: "🟢", red: "🔴", black: "⚫" };
const BET_EMOJI: Partial<Record<string, string>> = { ...EMOJI, zero: EMOJI.green };

const readRoulette = query({
  name: "read_roulette",
  summary: "Reads the wheel, and what each bet pays.",
  route: "GET /v1/roulette",
  access: "member",
  result: z.object({
    wheel: z.array(z.object({ number: z.int(), colour: Colour })).describe("Clockwise."),
    bets: z.array(z.object({ bet: Bet, pays: z.int(), pockets: z.int(), returns: z.number() })),
  }),
  run: (ctx) => ({
    wheel: WHEEL.map((number) => ({ number, colour: colourOf(number) })),
    bets: BETS.map((bet) => {
      const pays = ctx.settings(rouletteSettings).pays[bet];
      const pockets = pocketsOf(bet);
      return { bet, pays, pockets, returns: (pockets * (pays + 1)) / WHEEL.length };
    }),
  }),
});

export const roulette = defineGame({
  id: "roulette",
  name: { en: "Roulette", fa: "رولت" },
  aliases: ["رولت"],
  icon: "cartwheel",
  emoji: "🎡",
  round: { en: "Bet", fa: "شرط" },
  featIcons: { wins: "tarot-10-wheel-of-fortune", losses: "eight-ball", chain: "cycle" },
  content,
  strings,
  settings: rouletteSettings,
  operations: [readRoulette],
  bets: BETS.map((id) => ({
    id,
    name: BET_NAMES[id],
    emoji: BET_EMOJI[id],
    aliases: id === "zero" ? ["0", "green"] : [],
  })),
  input: Wager.extend({ bet: Bet }),
  result: Played.extend({ bet: Bet, number: z.int(), colour: Colour }),

  risk: (ctx, { wager, bet }) => wager * ctx.settings(rouletteSettings).pays[Bet.parse(bet)],

  async play(ctx, facts) {
    const { round, wager } = facts;
    const bet = Bet.parse(facts.bet);
    const number = roll(ctx.random);
    const payout = payoutOf(ctx.settings(rouletteSettings).pays, bet, number, wager);
    const colour = colourOf(number);
    await settleRound(ctx, "roulette", facts, { payout, shown: String(number), mark: colour });
    return { round, wager, payout, bet, number, colour };
  },

  show: ({ t }, { bet, number, colour }) => ({
    frames: [t.say("roulette.spinning"), t.say("roulette.slowing")],
    text: `${EMOJI[colour]} ${t.say("roulette.landed", { number, colour })} ${t.say("saucer.betting_on", { bet })}`,
  }),

  async odds(chat) {
    const { t } = chat;
    const { bets } = await chat.call(readRoulette, {});
    return {
      text: t.say("roulette.odds"),
      fields: bets.map((row) => ({
        name: t.name("bet", row.bet),
        value: t.say("roulette.pays", row),
        inline: true,
      })),
    };
  },
});
