import type { UseQueryResult } from "@tanstack/react-query";
import { playSound, toast, useAll, useNotice } from "../../../../web/src/kit/index.ts";
import { useStrings, type RowOf } from "../../../../web/src/kit/index.ts";
import { strings } from "./strings.ts";

export const QUESTS = "GET /v1/players/{id}/quests";
export type Quest = RowOf<typeof QUESTS>;

export const useQuests = (): UseQueryResult<Quest[]> => useAll(QUESTS, {});

export function useQuestNews(): void {
  const t = useStrings(strings);
  useNotice("quest_done", ({ quest }) => {
    playSound("win");
    toast({
      tone: "triumph",
      icon: "scroll-unfurled",
      title: t.name("quest", quest),
      text: t.say("done"),
    });
  });
}
