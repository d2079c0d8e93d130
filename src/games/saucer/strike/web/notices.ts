import { useLocation } from "wouter";
import { toast, useNotice, useTranslator } from "guildhall/web";
import { hrefOf } from "./game.ts";

/** Tells a recruit who has wandered off to another page that their fight began, or ended. */
export function useNotices(): void {
  const t = useTranslator();
  const [location] = useLocation();
  useNotice("strike_begun", ({ encounter, boss }) => {
    if (location === hrefOf(encounter)) return;
    const title = t.say("notice.strike_begun", { boss });
    toast({ tone: "triumph", icon: "sword-clash", title, href: hrefOf(encounter) });
  });
  useNotice("strike_ended", ({ encounter, outcome }) => {
    if (location === hrefOf(encounter)) return;
    const text = t.say("strike.fate", { status: outcome });
    toast({
      icon: "sword-clash",
      title: t.say(`strike.${outcome}`),
      text,
      href: hrefOf(encounter),
    });
  });
}
