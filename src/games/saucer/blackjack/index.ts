import { chatCommand, param, Refusal, type Button, type Chat } from "guildhall/sdk";
import type { ChatCommand, Draft } from "guildhall/sdk";
import { defineGame, Wager } from "../game.ts";
import { showRound } from "../chat/menu.ts";
import { content, strings } from "./content.ts";
import { dealHand, HandView, playHand, readHand, seats, standIdle } from "./hands.ts";
import { ACTIONS, riskOf, type Action } from "./rules/hand.ts";
import { blackjackSettings } from "./settings.ts";
import { readTable, tablePath } from "./table.ts";

const SIGNS: Record<string, string> = { T: "10", S: "♠", H: "♥", D: "♦", C: "♣" };

const sayCards = (cards: string[]): string =>
  cards.map((card) => card.replace(/[TSHDC]/g, (letter) => SIGNS[letter] ?? letter)).join("  ");

function showHand({ t }: Chat, hand: HandView): Draft {
  const { id, turn, totals, ending, wager } = hand;
  // Once the hand is over, an ace no longer has two values.
  const isSoft = !ending && hand.soft.player;
  const isBest = totals.player === 21;
  const fields = [
    {
      name: t.say("blackjack.dealer", { total: totals.dealer }),
      value: sayCards(ending ? hand.dealer : [...hand.dealer, "▒▒"]),
      inline: true,
    },
    {
      name: t.say(isSoft ? "blackjack.you_soft" : "blackjack.you", { total: totals.player }),
      value: sayCards(hand.player),
      inline: true,
    },
  ];
  const alt = fields.map(({ name, value }) => `${name}: ${value}`).join("\n");
  const image = { path: tablePath(hand), alt };
  if (ending) return { text: t.say(`blackjack.ending_${ending}`), fields, image };
  const buttons = ACTIONS.map((action): Button => ({
    label: t.say(`blackjack.${action}`),
    command: `${action} ${id} ${turn}`,
    style: action === "double" ? "danger" : "primary",
    disabled: action === "double" ? !hand.canDouble : action === "hit" && isBest,
  }));
  const footer = t.say("saucer.wagered", { wager });
  const text = t.say(isBest ? "blackjack.best_total" : "blackjack.your_move");
  return { text, fields, image, buttons: [buttons], footer };
}

async function openHand(chat: Chat): Promise<HandView> {
  const { hand } = await chat.call(readHand, {});
  if (hand?.status !== "open") throw new Refusal("no_open_hand");
  return hand;
}

/** A button names its hand and turn; typed bare, the command answers the hand as it stands. */
const actionCommand = (action: Action): ChatCommand =>
  chatCommand({
    name: action,
    aliases: [`blackjack ${action}`, `bj ${action}`],
    params: {
      hand: param.internal(param.wholeNumber()),
      turn: param.internal(param.wholeNumber()),
    },
    async run(chat, args): Promise<Draft> {
      const hand = String(args.hand ?? (await openHand(chat)).id);
      const turn = args.turn ?? (await openHand(chat)).turn;
      return showRound(chat, blackjack.lobby, await chat.call(playHand, { hand, turn, action }));
    },
  });

export const blackjack = defineGame({
  id: "blackjack",
  name: { en: "Blackjack", fa: "بلک‌جک" },
  aliases: ["bj", "بلکجک"],
  icon: "poker-hand",
  emoji: "🃏",
  round: { en: "Hand", fa: "دست" },
  featIcons: { wins: "card-king-hearts", losses: "card-burn", chain: "card-draw" },
  content,
  strings,
  settings: blackjackSettings,
  documents: [seats],
  operations: [playHand, standIdle, readHand, readTable],
  chat: ACTIONS.map(actionCommand),
  input: Wager,
  result: HandView,
  risk: (ctx, { wager }) => riskOf(ctx.settings(blackjackSettings), wager),
  play: dealHand,
  show: showHand,
  resume: async (chat) => showHand(chat, await openHand(chat)),
  async isOpen(ctx, player) {
    const seat = await ctx.get(seats, player);
    return seat !== undefined && !seat.hand.ending;
  },
  odds(chat) {
    const { idleSeconds: wait, ...house } = chat.settings(blackjackSettings);
    return { text: chat.t.say("blackjack.odds", { ...house, wait }) };
  },
});
