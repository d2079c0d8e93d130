import { chatCommand, layout, param } from "guildhall/sdk";
import { redeem } from "./redeeming.ts";

/** No answer repeats the code. */
export const redeemCommand = chatCommand({
  name: "redeem",
  aliases: ["کد"],
  private: true,
  secretInput: true,
  params: { code: param.phrase() },
  async run(chat, { code }) {
    const { gained } = (await redeem(chat, code)).result;
    return {
      icon: "ticket",
      color: "#f2b846",
      title: chat.t.say("codes.redeemed"),
      text: layout.sayBundle(chat, gained) || chat.t.say("inbox.nothing_new"),
    };
  },
});
