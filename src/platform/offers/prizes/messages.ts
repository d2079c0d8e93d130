import { layout, messenger, type Notices } from "guildhall/sdk";
import { settledMessage } from "../rules/wording.ts";

export const prizeMessengers = [
  messenger<Notices["prize_waiting"]>({
    type: "prize_waiting",
    unsolicited: true,
    screen: ({ t }, { name, player, others = 0 }) => ({
      title: t.say("prizes.queued", { name: t.isolate(name), player, others }),
      text: t.say("prizes.how_to_settle"),
      icon: "present",
    }),
  }),
  messenger<Notices["prize_settled"]>({
    type: "prize_settled",
    screen: ({ t }, { name, outcome, paid }) => ({
      title: t.say(settledMessage(outcome, paid), { name: t.isolate(name) }),
      text: layout.sayBundle({ t }, paid),
      icon: "present",
    }),
  }),
];
