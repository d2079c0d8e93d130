import type { ReactNode } from "react";
import {
  defineStrings,
  LinkButton,
  useRead,
  useStrings,
  useTranslator,
} from "../../../kit/index.ts";
import { Step } from "../Step.tsx";

const strings = defineStrings({
  en: {
    play: "Play a match of Hokm",
    sit: "Sit down",
    seated: "Your Hokm table is waiting",
    seatedText: "Your seat is kept for you.",
    resume: "Resume",
  },
  fa: {
    play: "یک دست حکم بزنید",
    sit: "بفرمایید",
    seated: "میز حکم منتظر شماست",
    seatedText: "جایتان محفوظ است.",
    resume: "ادامه",
  },
});

export function HokmStep(): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const lobby = useRead("GET /v1/players/{id}/hokm", {}, { refetchInterval: 30_000 }).data;
  if (!lobby) return null;
  const isSeated = lobby.queue !== null || (lobby.table !== null && lobby.table.status !== "over");
  return (
    <Step
      icon="card-ace-spades"
      color="#6fe3c8"
      title={t.say(isSeated ? "seated" : "play")}
      text={isSeated ? t.say("seatedText") : words.say("hokm.online", lobby.online)}
    >
      <LinkButton href="/hokm">{t.say(isSeated ? "resume" : "sit")}</LinkButton>
    </Step>
  );
}
