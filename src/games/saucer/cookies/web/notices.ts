import { announce, defineStrings, useStrings } from "guildhall/web";
import { toast, useNotice, useTranslator } from "guildhall/web";

const strings = defineStrings({
  en: { jackpot: "{player} hit the jackpot: {amount, number} cookies!" },
  fa: { jackpot: "{player} جک‌پات را برد: {amount, number} کلوچه!" },
});

/** Tells of what happens to a player's cookies without their doing, on whatever page they are. */
export function useNotices(): void {
  const t = useTranslator();
  const own = useStrings(strings);
  useNotice("cookies_received", (gift) =>
    toast({ tone: "good", icon: "present", title: t.say("notice.cookies_received", gift) }),
  );
  useNotice("cookies_robbed", (theft) =>
    toast({ tone: "bad", icon: "robber-hand", title: t.say("notice.cookies_robbed", theft) }),
  );
  useNotice("jackpot_won", (win) => {
    announce({ icon: "cut-diamond", text: own.say("jackpot", win) });
    toast({ tone: "triumph", icon: "cut-diamond", title: t.say("notice.jackpot_won", win) });
  });
  useNotice("hand_stood", (hand) => {
    toast({ icon: "poker-hand", title: t.say("notice.hand_stood", hand) });
  });
}
