import { playSound, toast, useNotice, useTopic, useTranslator } from "guildhall/web";
import { PLANS } from "./plans.ts";

/** Brings pokes and reminders of a player's plans, on whatever page they are. */
export function useNotices(): void {
  const t = useTranslator();
  useTopic("plan:*", PLANS);
  useNotice("plan_reminder", ({ title, at }) => {
    const text = `${t.isolate(title)} · ${t.dateTime(at)}`;
    toast({ tone: "good", icon: "rally-the-troops", title: t.say("notice.plan_reminder"), text });
  });
  useNotice("poked", ({ player, count, times, note }) => {
    toast({ icon: "pointing", title: t.say("notice.poked", { player, count, times }), text: note });
    playSound("coin");
  });
  useNotice("poke_bounced", (poke) => toast({ tone: "bad", title: t.say("poke.closed", poke) }));
}
