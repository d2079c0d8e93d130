// Reads the wager and the bet that follow a game's chat command.

import { amounts, ArgumentError, chatCommand, param } from "guildhall/sdk";
import type { ChatCommand, Option, Param } from "guildhall/sdk";
import { betsOf, NO_WAGER, showMenu, wagerOn, type Lobby } from "./menu.ts";

export function betParam(game: Lobby): Param<Option> {
  const any = param.choice(() => betsOf(game));
  return {
    ...any,
    async read(chat, text) {
      const bet = await any.read(chat, text);
      // A choice is matched without its punctuation, which would take -5 for 5.
      const isGarbled = /^\d+$/.test(bet.id) && /[\p{P}\p{S}]/u.test(text);
      if (isGarbled) throw new ArgumentError("unknown_choice", text);
      return bet;
    },
  };
}

export const asTyped: Param<string> = { read: (_chat, text) => text };

/** `.slots 100`; and where there are bets, `.roulette 100 red` or `.roulette red 100`. */
export function gameCommand(game: Lobby): ChatCommand {
  const names = { name: game.id, aliases: game.aliases };
  if (!game.bets) {
    const params = { wager: param.optional(param.amount()) };
    return chatCommand({ ...names, params, run: (chat, args) => wagerOn(chat, game, args) });
  }
  const bets = betParam(game);
  return chatCommand({
    ...names,
    params: { wager: param.optional(asTyped), bet: param.optional({ ...bets, ...asTyped }) },
    async run(chat, { wager: first, bet: second }) {
      const isAmount = (word = ""): boolean => amounts.parse(word) !== undefined;
      if (first === NO_WAGER && second !== undefined) {
        return showMenu(chat, game, await bets.read(chat, second));
      }
      const betFirst =
        second === undefined ? /^(\p{L}+\d?|0)$/u.test(first ?? "") : isAmount(second);
      const [wager, bet] = betFirst && !isAmount(first) ? [second, first] : [first, second];
      return wagerOn(chat, game, {
        wager: wager === undefined ? undefined : await param.amount().read(chat, wager),
        bet: bet === undefined ? undefined : await bets.read(chat, bet),
      });
    },
  });
}
