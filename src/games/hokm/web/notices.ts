import { useLocation } from "wouter";
import { defineStrings, playSound, toast, useNotice, useStrings } from "guildhall/web";

const strings = defineStrings({
  en: { turn: "It is your turn at Hokm", text: "Go back to the table before the clock runs out." },
  fa: { turn: "نوبت شماست در حکم", text: "پیش از تمام شدن وقت به میز برگردید." },
});

/** Calls a player back who has wandered off to another page while their clock runs. */
export function useNotices(): void {
  const t = useStrings(strings);
  const [location] = useLocation();
  useNotice("hokm_table", ({ match, seat, deadline }) => {
    const isThere = /^\/hokm(?!\/(offline|replay))/.test(location);
    if (isThere || !deadline || match?.toAct !== seat) return;
    toast({ icon: "card-ace-spades", title: t.say("turn"), text: t.say("text") });
    playSound("turn");
  });
}
