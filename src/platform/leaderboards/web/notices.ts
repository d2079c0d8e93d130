import { playSound, toast, useNotice, useTranslator } from "guildhall/web";

export function useNotices(): void {
  const t = useTranslator();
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
