import { announcer, query, z } from "guildhall/sdk";
import { setJackpot, vaultOf } from "../cookies/index.ts";
import { defineGame, Played, Wager } from "../game.ts";
import { settleRound } from "../rounds.ts";
import { content, strings } from "./content.ts";
import { payReels, returnOf, riskOf, spin, SYMBOLS, tripletOf } from "./rules.ts";
import { Machine, slotSettings } from "./settings.ts";

const EMOJI = { lemon: "🍋", cherry: "🍒", cookie: "🍪", star: "⭐", diamond: "💎" };

const readSlots = query({
  name: "read_slots",
  summary: "Reads what Slots pays.",
  route: "GET /v1/slots",
  access: "member",
  result: z.object({ ...Machine.shape, returns: z.number().describe("Without the jackpot.") }),
  run(ctx) {
    const machine = ctx.settings(slotSettings);
    const { returned, staked } = returnOf(machine);
    return { ...machine, returns: returned / staked };
  },
});

const jackpotAnnouncer = announcer<{ player: string; amount: number }>({
  type: "jackpot_won",
  screen: ({ t }, [win]) => ({ text: t.say("notice.jackpot_won", win), icon: "cut-diamond" }),
});

export const slots = defineGame({
  id: "slots",
  name: { en: "Slots", fa: "اسلات" },
  aliases: ["slot", "اسلات"],
  icon: "slot-machine",
  emoji: "🎰",
  round: { en: "Spin", fa: "چرخش" },
  featIcons: { wins: "coins-pile", losses: "empty-metal-bucket", chain: "clockwise-rotation" },
  content,
  strings,
  settings: slotSettings,
  operations: [readSlots],
  announcers: [jackpotAnnouncer],
  input: Wager,
  result: Played.extend({
    reels: z.array(z.enum(SYMBOLS)),
    jackpot: z.int().describe("The part of the payout that came from the jackpot."),
  }),

  risk: (ctx, { wager }) => riskOf(ctx.settings(slotSettings), wager),

  async play(ctx, facts) {
    const { round, wager } = facts;
    const machine = ctx.settings(slotSettings);
    const reels = spin(machine, ctx.random);
    const before = (await vaultOf(ctx)).jackpot;
    const { payout, jackpotWon, jackpot } = payReels(machine, reels, wager, before);
    await setJackpot(ctx, jackpot);
    const triplet = tripletOf(reels);
    const mark = triplet && `three_${triplet}`;
    await settleRound(ctx, "slots", facts, { payout, shown: reels.join(" "), mark });
    if (jackpotWon > 0) {
      ctx.emit("jackpot_won", { amount: jackpotWon });
      ctx.notify(null, "jackpot_won", { player: (await ctx.subject()).name, amount: jackpotWon });
    }
    return { round, wager, payout, reels, jackpot: jackpotWon };
  },

  show({ t }, { reels, jackpot }) {
    const stopped = (count: number): string =>
      reels.map((symbol, reel) => (reel < count ? EMOJI[symbol] : "🌀")).join(" │ ");
    const cheer = jackpot > 0 ? `\n${t.say("slots.jackpot_won", { amount: jackpot })}` : "";
    return { frames: [0, 1, 2].map(stopped), text: stopped(3) + cheer };
  },

  async odds(chat) {
    const { t } = chat;
    const { symbols, jackpot, returns } = await chat.call(readSlots, {});
    return {
      text: t.say("slots.odds", { ...jackpot, returns }),
      fields: SYMBOLS.map((id) => ({
        name: `${EMOJI[id]} ${t.name("symbol", id)}`,
        value: t.say("slots.pays", symbols[id]),
        inline: true,
      })),
    };
  },
});
