import { playSound, refresh, toast, useAll, useNotice, useStrings, type Read } from "guildhall/web";
import type { RowOf } from "guildhall/web";
import { strings } from "./strings.ts";

export const QUESTS = "GET /v1/players/{id}/quests";
export type Quest = RowOf<typeof QUESTS>;

export const useQuests = (): Read<Quest[]> => useAll(QUESTS, {});

export const useClaimCount = (): number =>
  useQuests().data?.filter(({ status }) => status === "done").length ?? 0;

export function useNotices(): void {
  const t = useStrings(strings);
  useNotice("quest_done", ({ quest }) => {
    refresh(QUESTS);
    playSound("win");
    toast({
      tone: "triumph",
      icon: "scroll-unfurled",
      title: t.name("quest", quest),
      text: t.say("done"),
      href: "/quests",
    });
  });
}
