import { playSound, toast, useNotice, useTranslator } from "../../kit/index.ts";
import { useFreshPlans } from "./plans.ts";

/** Brings pokes and word of a player's plans, on whatever page they are. */
export function usePlannerNews(): void {
  const t = useTranslator();
  const tell = (type: string) => (plan: { title: string; at: string }) =>
    toast({
      tone: type === "plan_cancelled" ? "bad" : "good",
      icon: "rally-the-troops",
      title: t.say(`notice.${type}`),
      text: `${t.isolate(plan.title)} · ${t.dateTime(plan.at)}`,
    });
  useFreshPlans();
  useNotice("plan_reminder", tell("plan_reminder"));
  useNotice("plan_moved", tell("plan_moved"));
  useNotice("plan_cancelled", tell("plan_cancelled"));
  useNotice("poked", ({ player, count, times, note }) => {
    toast({ icon: "pointing", title: t.say("notice.poked", { player, count, times }), text: note });
    playSound("coin");
  });
  useNotice("poke_bounced", (poke) => toast({ tone: "bad", title: t.say("poke.closed", poke) }));
}
