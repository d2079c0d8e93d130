import type { UseQueryResult } from "@tanstack/react-query";
import { playSound, refresh, toast, useAll, useMe, useNotice } from "../../kit/index.ts";
import { useRefreshAt, useRefreshOn, useStrings, type RowOf } from "../../kit/index.ts";
import { strings } from "./strings.ts";

export const QUESTS = "GET /v1/players/{id}/quests";
export type Quest = RowOf<typeof QUESTS>;

/** Follows play in the chat or on another device, and the turn of the day. */
export function useQuests(): UseQueryResult<Quest[]> {
  const quests = useAll(QUESTS, {});
  const { stats, balances } = useMe();
  useRefreshOn(QUESTS, [stats, balances]);
  useRefreshAt(quests.data?.[0]?.endsAt, QUESTS);
  return quests;
}

export function useQuestNews(): void {
  const t = useStrings(strings);
  useNotice("quest_done", ({ quest }) => {
    refresh(QUESTS);
    playSound("win");
    toast({
      tone: "triumph",
      icon: "scroll-unfurled",
      title: t.name("quest", quest),
      text: t.say("done"),
    });
  });
}
