import type { ReactNode } from "react";
import { defineStrings, Goal, LinkButton, Step, useMe, useRead, useStrings } from "guildhall/web";
import { useTranslator, type GameCard } from "guildhall/web";
import { FIRST_RATING, LADDER } from "../rules/ranks.ts";
import { useClimb } from "./ranks.ts";

const strings = defineStrings({
  en: {
    climb: "Rating {rating, number} · {goal}",
    play: "Play a match",
    sit: "Sit down",
    seated: "Your table is waiting",
    seatedText: "Your seat is kept for you.",
    resume: "Resume",
  },
  fa: {
    climb: "ریتینگ {rating, number}، {goal}",
    play: "یک دست بزنید",
    sit: "بفرمایید",
    seated: "میز منتظر شماست",
    seatedText: "جایتان محفوظ است.",
    resume: "ادامه",
  },
});

function Next(): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const lobby = useRead("GET /v1/players/{id}/hokm", {}).data;
  if (!lobby) return null;
  const isSeated = lobby.queue !== null || (lobby.table !== null && lobby.table.status !== "over");
  return (
    <Step
      title={t.say(isSeated ? "seated" : "play")}
      text={isSeated ? t.say("seatedText") : words.say("hokm.online", lobby.online)}
    >
      <LinkButton href="/hokm" variant="primary">
        {t.say(isSeated ? "resume" : "sit")}
      </LinkButton>
    </Step>
  );
}

function Climb(): ReactNode {
  const t = useStrings(strings);
  const rating = useMe().stats.hokm_rating ?? FIRST_RATING;
  const { goal, fraction } = useClimb(rating);
  return <Goal label={t.say("climb", { rating, goal })} value={fraction} />;
}

export const card: GameCard = {
  title: { en: "Hokm", fa: "حکم" },
  icon: "card-ace-spades",
  color: "#6fc8ff",
  ladder: LADDER,
  stats: {
    hokm_games: { en: "Matches", fa: "بازی" },
    hokm_wins: { en: "Wins", fa: "برد" },
    hokm_kots: { en: "Kots", fa: "کوت" },
  },
  Aim: Climb,
  Next,
};
