import type { ReactNode } from "react";
import { Button, defineStrings, Goal, LinkButton, playSound, Step, toast } from "guildhall/web";
import { useAll, useCommand, useCountdown, useMe, useRead, useStrings } from "guildhall/web";
import { useTranslator, type GameCard } from "guildhall/web";
import { STANDING, useStanding } from "./standing.tsx";

const strings = defineStrings({
  en: {
    collection: "{progress, number} of {goal, number} cookie medals",
    bakery: "Collect free cookies",
    ready: "A batch is waiting at the Bakery.",
    baking: "Free cookies again in {clock}",
    collect: "Collect",
    play: "Try your luck",
    enter: "Play",
    broke: "Out of cookies",
    visit: "Bakery",
    hand: "Finish your blackjack hand",
    handText: "The dealer is waiting for you.",
    resume: "Resume",
  },
  fa: {
    collection: "{progress, number} مدال کلوچه از {goal, number}",
    bakery: "کلوچهٔ رایگان بگیرید",
    ready: "یک سینی در نانوایی منتظر شماست.",
    baking: "سینی بعدی: {clock} دیگر",
    collect: "دریافت",
    play: "بختتان را بیازمایید",
    enter: "بازی",
    broke: "کلوچه ندارید",
    visit: "نانوایی",
    hand: "دست بلک‌جکتان را تمام کنید",
    handText: "دیلر منتظر شماست.",
    resume: "ادامه",
  },
});

function Batch(): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const collect = useCommand("POST /v1/players/{id}/bakery", { stale: STANDING });

  async function take(): Promise<void> {
    const reply = await collect.send({});
    if (!reply) return;
    playSound("coin");
    toast({ tone: "good", icon: "cookie", title: words.say("cookies.collected", reply.result) });
  }

  return (
    <Step title={t.say("bakery")} text={t.say("ready")}>
      <Button variant="primary" pending={collect.pending} onClick={take}>
        {t.say("collect")}
      </Button>
    </Step>
  );
}

export function useClaimCount(): number {
  const bakery = useStanding().data?.bakery;
  return useCountdown(bakery?.readyAt) === 0 && bakery ? 1 : 0;
}

function Next(): ReactNode {
  const t = useStrings(strings);
  const bakery = useStanding().data?.bakery;
  const handIsOpen = useRead("GET /v1/players/{id}/saucer", {}).data?.last.blackjack?.open;
  const wait = useCountdown(bakery?.readyAt);
  const isBroke = !useMe().balances.cookies;
  if (handIsOpen) {
    return (
      <Step title={t.say("hand")} text={t.say("handText")}>
        <LinkButton href="/saucer/blackjack" variant="primary">
          {t.say("resume")}
        </LinkButton>
      </Step>
    );
  }
  if (!bakery) return null;
  if (wait === 0) return <Batch />;
  return (
    <Step
      title={t.say(isBroke ? "broke" : "play")}
      text={t.say("baking", { clock: t.clock(wait) })}
      waiting={isBroke}
    >
      {isBroke ? (
        <LinkButton href="/saucer/bakery">{t.say("visit")}</LinkButton>
      ) : (
        <LinkButton href="/saucer" variant="primary">
          {t.say("enter")}
        </LinkButton>
      )}
    </Step>
  );
}

function Collection(): ReactNode {
  const t = useStrings(strings);
  const rows = useAll("GET /v1/players/{id}/achievements", {}).data ?? [];
  const ladder = rows.filter(({ id }) => id.startsWith("cookie_collector_"));
  const rung = ladder.find(({ unlockedAt }) => !unlockedAt) ?? ladder.at(-1);
  if (!rung) return null;
  const { progress, goal, fraction } = rung;
  return <Goal label={t.say("collection", { progress, goal })} value={fraction} />;
}

export const card: GameCard = {
  title: { en: "Saucer", fa: "نعلبکی" },
  icon: "ufo",
  color: "#ffab5e",
  stats: {
    saucer_rounds: { en: "Rounds", fa: "دور" },
    saucer_wins: { en: "Wins", fa: "برد" },
    saucer_best_win: { en: "Best win", fa: "بزرگ‌ترین برد" },
  },
  Aim: Collection,
  Next,
};
