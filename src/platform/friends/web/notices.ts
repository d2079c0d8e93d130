import { playSound, refresh, toast, useNotice, useTranslator } from "guildhall/web";
import { ALERTS, ALL_READS, LOOK } from "./reads.ts";

export function useNotices(): void {
  const t = useTranslator();
  const tell = (key: string, player: string): void =>
    toast({ icon: LOOK.icon, title: t.say(key, { player }) });
  useNotice("friends_changed", () => refresh(...ALL_READS));
  useNotice("friend_asked", ({ player }) => tell("friend_list.asked", player));
  useNotice("friend_accepted", ({ player }) => tell("friend_list.accepted", player));
  useNotice("friend_invited", () => {
    playSound("turn");
    refresh(ALERTS);
  });
}
