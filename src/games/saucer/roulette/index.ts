import { query, z } from "guildhall/sdk";
import { defineGame, Wager } from "../game.ts";
import { content, strings } from "./content.ts";
import { deriveContent } from "./covered-content.ts";
import {
  BETS,
  colourOf,
  kindOf,
  KINDS,
  pocketsOf,
  SPOTS,
  WHEEL,
  type Spot,
} from "./rules/wheel.ts";
import { nameOf, rouletteSettings } from "./settings.ts";
import { Colour, On, readRecent, recentNumbers, spin, Spin, spinWheel, table } from "./spins.ts";

const EMOJI = { green: "🟢", red: "🔴", black: "⚫" };
const BET_EMOJI: Partial<Record<string, string>> = { ...EMOJI, zero: EMOJI.green };

const Terms = z.object({ pays: z.int(), pockets: z.int(), returns: z.number() });

const readRoulette = query({
  name: "read_roulette",
  summary: "Reads the wheel, and what each bet pays.",
  route: "GET /v1/roulette",
  access: "member",
  result: z.object({
    wheel: z.array(z.object({ number: z.int(), colour: Colour })).describe("Clockwise."),
    bets: z.array(Terms.extend({ bet: z.enum(BETS) })),
    kinds: z.array(Terms.extend({ kind: z.enum(KINDS) })).describe("Of the whole table."),
  }),
  run(ctx) {
    function termsOf(spot: Spot): z.input<typeof Terms> {
      const pays = ctx.settings(rouletteSettings).pays[kindOf(spot)];
      const pockets = pocketsOf(spot);
      return { pays, pockets, returns: (pockets * (pays + 1)) / WHEEL.length };
    }
    const spotOfKind = new Map(SPOTS.map((spot) => [kindOf(spot), spot]));
    return {
      wheel: WHEEL.map((number) => ({ number, colour: colourOf(number) })),
      bets: BETS.map((bet) => ({ bet, ...termsOf(bet) })),
      kinds: [...spotOfKind].map(([kind, spot]) => ({ kind, ...termsOf(spot) })),
    };
  },
});

const game = defineGame({
  ...table,
  name: { en: "Roulette", fa: "رولت" },
  aliases: ["رولت"],
  icon: "cartwheel",
  emoji: "🎡",
  round: { en: "Bet", fa: "شرط" },
  featIcons: { wins: "tarot-10-wheel-of-fortune", losses: "eight-ball", chain: "cycle" },
  content,
  strings,
  settings: rouletteSettings,
  documents: [recentNumbers],
  operations: [readRoulette, spinWheel, readRecent],
  entryPoints: [spinWheel],
  bets: BETS.map((id) => ({
    id,
    name: nameOf(id),
    emoji: BET_EMOJI[id],
    aliases: id === "zero" ? ["0", "green"] : [],
  })),
  typedBets: {
    label: { en: "A number", fa: "یک عدد" },
    hint: { en: "0 to 36", fa: "۰ تا ۳۶" },
    options: SPOTS.slice(BETS.length).map((id) => ({ id, name: nameOf(id) })),
  },
  input: Wager.extend({ bet: On }),
  result: Spin,
  play: spin,

  show({ t }, { bet, bets, number, colour }) {
    const placed =
      bets.length > 1
        ? t.say("roulette.several", { count: bets.length })
        : t.say("saucer.betting_on", { bet });
    return {
      frames: [t.say("roulette.spinning"), t.say("roulette.slowing")],
      text: `${EMOJI[colour]} ${t.say("roulette.landed", { number, colour })} ${placed}`,
    };
  },

  async odds(chat) {
    const { t } = chat;
    const { kinds } = await chat.call(readRoulette, {});
    return {
      text: t.say("roulette.odds"),
      fields: kinds.map((row) => ({
        name: t.say("roulette.kind", { kind: row.kind, bet: row.kind }),
        value: t.say("roulette.pays", row),
        inline: true,
      })),
    };
  },
});

export const roulette = { ...game, deriveContent };
