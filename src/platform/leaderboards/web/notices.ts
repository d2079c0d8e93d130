import { playSound, sayBundle, toast, useNotice, useTranslator } from "guildhall/web";

export function useNotices(): void {
  const t = useTranslator();
  useNotice("prize_won", ({ board, rank, prize, gained = prize }) => {
    const text = sayBundle(t, gained);
    playSound("fanfare");
    toast({
      tone: "triumph",
      icon: "podium-winner",
      title: t.say("top.won", { board, rank }),
      text,
    });
  });
}
