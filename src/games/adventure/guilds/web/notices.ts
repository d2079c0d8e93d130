import { playSound, refresh, toast, useFeature } from "guildhall/web";
import { useNotice, useRead, useTranslator } from "guildhall/web";
import { ACHIEVEMENTS, OWN } from "./guild.ts";

/** Tells of what happens in a player's guild, on whatever page they are. */
export function useNotices(): void {
  const t = useTranslator();
  const own = useRead(OWN, {}, { enabled: useFeature("guilds") }).data?.guild;

  useNotice("guild_news", ({ what, ...facts }) => {
    refresh(OWN, ACHIEVEMENTS);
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
