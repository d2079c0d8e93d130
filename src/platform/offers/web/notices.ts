import { toast, useNotice, useTranslator } from "guildhall/web";
import { settledMessage } from "../rules/wording.ts";

export function useNotices(): void {
  const t = useTranslator();
  useNotice("prize_settled", ({ name, outcome, paid }) =>
    toast({
      icon: "present",
      title: t.say(settledMessage(outcome, paid), { name: t.isolate(name) }),
    }),
  );
  useNotice("prize_waiting", ({ name, player, others = 0 }) =>
    toast({
      icon: "present",
      title: t.say("prizes.queued", { name: t.isolate(name), player, others }),
    }),
  );
}
