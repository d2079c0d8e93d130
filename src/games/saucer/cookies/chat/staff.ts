import { chatCommand, layout, NOBODY, param, Refusal, type ChatCommand } from "guildhall/sdk";
import { adjustVault, readVault } from "../vault.ts";

const WAYS = [
  { id: "add", name: { en: "Top up", fa: "افزودن" }, sign: 1 },
  { id: "drain", name: { en: "Drain", fa: "برداشتن" }, sign: -1 },
];

export const vaultCommand: ChatCommand = chatCommand({
  name: "admin vault",
  staff: true,
  params: {
    change: param.optional(param.oneWord(param.choice(() => WAYS))),
    amount: param.optional(param.exactAmount()),
    reason: param.optional(param.phrase()),
  },
  async run(chat, { change, amount, reason }) {
    if ((change === undefined) !== (amount === undefined)) {
      throw new Refusal("invalid_usage", { usage: layout.usageOf(vaultCommand) });
    }
    const vault =
      change && amount !== undefined
        ? (await chat.call(adjustVault, { amount: change.sign * amount, reason }, NOBODY)).result
        : await chat.call(readVault, {});
    return { icon: "strongbox", text: chat.t.say("cookies.vault_for_staff", vault) };
  },
});
