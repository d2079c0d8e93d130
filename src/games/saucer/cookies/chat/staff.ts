import { chatCommand, choice, exactAmount, NOBODY, oneWord } from "../../../../chat/index.ts";
import { optional, staffReason, usageOf, type ChatCommand } from "../../../../chat/index.ts";
import { Refusal } from "../../../../engine/index.ts";
import { adjustVault, readVault } from "../vault.ts";

const WAYS = [
  { id: "add", name: { en: "Top up", fa: "افزودن" }, sign: 1 },
  { id: "drain", name: { en: "Drain", fa: "برداشتن" }, sign: -1 },
];

export const vaultCommand: ChatCommand = chatCommand({
  name: "admin vault",
  staff: true,
  params: {
    change: optional(oneWord(choice(() => WAYS))),
    amount: optional(exactAmount()),
    reason: optional(staffReason()),
  },
  async run(chat, { change, amount, reason }) {
    if ((change === undefined) !== (amount === undefined)) {
      throw new Refusal("invalid_usage", { usage: usageOf(vaultCommand) });
    }
    const vault =
      change && amount !== undefined
        ? (await chat.call(adjustVault, { amount: change.sign * amount, reason }, NOBODY)).result
        : await chat.call(readVault, {});
    return { icon: "strongbox", text: chat.t.say("cookies.vault_for_staff", vault) };
  },
});
