import { useRef } from "react";
import { playSound, refresh, toast, useFeature, useNotice, useRead } from "../../kit/index.ts";
import { useTranslator } from "../../kit/index.ts";
import { ACHIEVEMENTS, OWN } from "./guild.ts";

/** A whole guild can attack in one second, and a player has only so many requests. */
const BURST_MS = 300;

/** Tells of what happens in a player's guild, on whatever page they are. */
export function useGuildNews(): void {
  const t = useTranslator();
  const own = useRead(OWN, {}, { enabled: useFeature("guilds") }).data?.guild;
  const burst = useRef<ReturnType<typeof setTimeout>>(undefined);

  useNotice("guild_news", ({ what, ...facts }) => {
    burst.current ??= setTimeout(() => {
      burst.current = undefined;
      refresh(OWN, ACHIEVEMENTS);
    }, BURST_MS);
    if (what === "changed") return;
    const tone = what === "raid_won" ? "triumph" : undefined;
    toast({ tone, icon: "knight-banner", title: t.say(`guild.news.${what}`, facts) });
  });

  useNotice("achievement_unlocked", ({ unlocks }) => {
    for (const { subject, name, icon } of unlocks) {
      if (subject.kind !== "guild" || subject.id !== own?.id) continue;
      const title = t.say("guild.earned", { count: 1 });
      toast({ tone: "triumph", icon, title, text: name[t.locale] });
      playSound("fanfare");
    }
  });
}
