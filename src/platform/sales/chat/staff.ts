import { chatCommand, NOBODY, param } from "guildhall/sdk";
import { endSale, startSale } from "../operations.ts";

const CHANGES = [
  { id: "start", name: { en: "Start", fa: "شروع" } },
  { id: "end", name: { en: "End", fa: "پایان" } },
];

export const saleCommand = chatCommand({
  name: "admin sale",
  staff: true,
  params: { change: param.oneWord(param.choice(() => CHANGES)), reason: param.phrase() },
  async run(chat, { change, reason }) {
    const { t } = chat;
    if (change.id === "end") {
      await chat.call(endSale, { reason }, NOBODY);
      return { icon: "price-tag", text: t.say("sales.staff.ended") };
    }
    const { endsAt, started } = (await chat.call(startSale, { reason }, NOBODY)).result;
    return {
      icon: "price-tag",
      text: t.say(started ? "sales.staff.started" : "sales.staff.running"),
      moment: { label: t.say("sales.staff.ends"), at: endsAt },
    };
  },
});
