import { chatCommand, NOBODY, param, Refusal, type ChatCommand, type Param } from "guildhall/sdk";
import { type Holders } from "../../chat/index.ts";
import { adjustBalance, adjustBalances, BULK_LIMIT } from "../staff/index.ts";

/** A player, or in Discord everyone in a role. */
const payee = (): Param<{ id: string; name: string } | Holders> => ({
  ...param.player(),
  kind: "player_or_role",
  async read(chat, text) {
    const role = /^<@&(\d{17,20})>$/.exec(text)?.[1];
    if (role === undefined) return param.player().read(chat, text);
    if (!chat.holdersOf) throw new Refusal("roles_only_in_discord");
    const holders = await chat.holdersOf(role);
    const { name, players } = holders;
    if (players.length === 0) throw new Refusal("empty_role", { name });
    if (players.length > BULK_LIMIT)
      throw new Refusal("role_too_large", { name, limit: BULK_LIMIT });
    return holders;
  },
});

const adjusting = (mode: "give" | "take" | "set"): ChatCommand =>
  chatCommand({
    name: `admin ${mode}`,
    staff: true,
    params: {
      who: payee(),
      amount: param.exactAmount(),
      currency: param.currency(),
      reason: param.phrase(),
    },
    async run(chat, { who, amount, currency: { id: currency }, reason }) {
      const { t } = chat;
      const input = { mode, currency, amount, reason };
      if ("players" in who) {
        const { result } = await chat.call(
          adjustBalances,
          { ...input, players: who.players },
          NOBODY,
        );
        const words = { mode, currency, amount, name: t.isolate(who.name), count: result.total };
        return { icon: "three-friends", text: t.say("admin.adjusting", words) };
      }
      const { result, balances } = await chat.call(adjustBalance, input, { player: who.id });
      const words = { player: who.name, currency, was: result.balance - result.change };
      const text = t.say("admin.adjusted", { ...words, now: balances[currency] ?? 0 });
      return { icon: "two-coins", text };
    },
  });

export const balanceCommands = [adjusting("give"), adjusting("take"), adjusting("set")];
