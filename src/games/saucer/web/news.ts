import { toast, useNotice, useTranslator } from "../../../../web/src/kit/index.ts";

/** Tells of what happens to a player's cookies without their doing, on whatever page they are. */
export function useCookieNews(): void {
  const t = useTranslator();
  useNotice("cookies_received", (gift) =>
    toast({ tone: "good", icon: "present", title: t.say("notice.cookies_received", gift) }),
  );
  useNotice("cookies_robbed", (theft) =>
    toast({ tone: "bad", icon: "robber-hand", title: t.say("notice.cookies_robbed", theft) }),
  );
  useNotice("jackpot_won", (win) => {
    toast({ tone: "triumph", icon: "cut-diamond", title: t.say("notice.jackpot_won", win) });
  });
  useNotice("hand_stood", (hand) => {
    toast({ icon: "poker-hand", title: t.say("notice.hand_stood", hand) });
  });
}
