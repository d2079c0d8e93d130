import type { ReactNode } from "react";
import { Button, defineStrings, LinkButton, playSound, toast, useAll } from "../../../kit/index.ts";
import { useCommand, useCountdown, useMe, useRead, useStrings } from "../../../kit/index.ts";
import { useTranslator } from "../../../kit/index.ts";
import { STANDING, useStanding } from "../../saucer/standing.tsx";
import { Step } from "../Step.tsx";
import type { Game } from "./game.ts";
import { Goal } from "./Goal.tsx";

const strings = defineStrings({
  en: {
    collection: "{found, number} of {all, number} feats done",
    bakery: "Collect free cookies",
    ready: "A batch is waiting at the Bakery.",
    baking: "The next free batch is ready in {clock}.",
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
    collection: "{found, number} دستاورد از {all, number}",
    bakery: "کلوچهٔ رایگان بگیرید",
    ready: "یک سینی در نانوایی منتظر شماست.",
    baking: "سینی رایگان بعدی {clock} دیگر آماده است.",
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
  const pages = useRead("GET /v1/players/{id}/cookies/profile", {}).data?.pages;
  const rows = useAll("GET /v1/players/{id}/achievements", {}).data;
  if (!pages || !rows) return null;
  const feats = new Set(pages.flatMap(({ achievements }) => achievements));
  const found = rows.filter(({ id, unlockedAt }) => unlockedAt && feats.has(id)).length;
  const all = feats.size;
  return <Goal label={t.say("collection", { found, all })} value={found} max={all} />;
}

export const saucer: Game = {
  feature: "saucer",
  href: "/saucer",
  title: { en: "Saucer", fa: "نعلبکی" },
  icon: "ufo",
  color: "#ffab5e",
  figures: {
    saucer_rounds: { en: "Rounds", fa: "دور" },
    saucer_wins: { en: "Wins", fa: "برد" },
    saucer_best_win: { en: "Best win", fa: "بزرگ‌ترین برد" },
  },
  Aim: Collection,
  Next,
};
