import { chatCommand } from "guildhall/sdk";
import { dig } from "./command.js";

export const digInChat = chatCommand({
  name: "digging",
  params: {},
  async run(chat) {
    const { result } = await chat.call(dig, {});
    const again = { label: chat.t.say("digging.again"), command: "digging" };
    return { text: chat.t.say("digging.found", result), buttons: [[again]] };
  },
});

export const strings = {
  en: {
    "feature.digging": "Digging",
    "command.digging": "Dig for coins",
    "reason.digging": "Dug up",
    "digging.found": "You dug up {coins, plural, one {# coin} other {# coins}}.",
    "digging.again": "Dig again",
  },
};
