import { playSound, refresh, toast, useNotice, useTranslator } from "../../kit/index.ts";
import type { ReadRoute } from "../../kit/index.ts";

/** Every read that the end of a period changes. */
export const RANKED: ReadRoute[] = [
  "GET /v1/leaderboards/{board}",
  "GET /v1/leaderboards/{board}/period",
  "GET /v1/players/{id}/leaderboards/{board}",
];

export function usePrizeNews(): void {
  const t = useTranslator();
  useNotice("board_closed", () => refresh(...RANKED));
  useNotice("prize_won", ({ board, rank, prize }) => {
    const text = t.list(Object.entries(prize).map(([id, amount]) => t.money(amount, id)));
    playSound("fanfare");
    toast({
      tone: "triumph",
      icon: "podium-winner",
      title: t.say("top.won", { board, rank }),
      text,
    });
  });
}
