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
    daily: "Today’s deal",
    dailyText: "The same cards for everyone, and one try.",
  },
  fa: {
    climb: "ریتینگ {rating, number}؛ {goal}",
    play: "یک دست بزنید",
    sit: "بفرمایید",
    seated: "میز منتظر شماست",
    seatedText: "جایتان محفوظ است.",
    resume: "ادامه",
    daily: "دست امروز",
    dailyText: "ورق‌ها برای همه یکی است، و فقط یک بار.",
  },
});

function Next(): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const lobby = useRead("GET /v1/players/{id}/hokm", {}).data;
  const { stats } = useMe();
  // A newcomer is led to an ordinary match first.
  const hasPlayed = Boolean(stats.hokm_games || stats.hokm_daily_best);
  const daily = useRead("GET /v1/players/{id}/hokm/daily", {}, { enabled: hasPlayed }).data;
  if (!lobby) return null;
  const isSeated = lobby.queue !== null || (lobby.table !== null && lobby.table.status !== "over");
  if (!isSeated && daily?.status === "open") {
    return (
      <Step title={t.say("daily")} text={t.say("dailyText")}>
        <LinkButton href="/hokm/daily" variant="primary">
          {t.say("sit")}
        </LinkButton>
      </Step>
    );
  }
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
