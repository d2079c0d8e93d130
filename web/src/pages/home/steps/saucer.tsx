import type { ReactNode } from "react";
import {
  defineStrings,
  LinkButton,
  useCountdown,
  useRead,
  useStrings,
} from "../../../kit/index.ts";
import { Step } from "../Step.tsx";

const strings = defineStrings({
  en: {
    bakery: "Collect free cookies",
    ready: "A batch is waiting at the Bakery.",
    baking: "The next batch is ready in {clock}.",
    visit: "Visit",
    hand: "Finish your blackjack hand",
    handText: "The dealer is waiting for you.",
    resume: "Resume",
  },
  fa: {
    bakery: "کلوچهٔ رایگان بگیرید",
    ready: "یک سینی در نانوایی منتظر شماست.",
    baking: "سینی بعدی {clock} دیگر آماده است.",
    visit: "سر زدن",
    hand: "دست بلک‌جکتان را تمام کنید",
    handText: "دیلر منتظر شماست.",
    resume: "ادامه",
  },
});

export function SaucerSteps(): ReactNode {
  const t = useStrings(strings);
  const bakery = useRead("GET /v1/players/{id}/cookies", {}).data?.bakery;
  const handIsOpen = useRead("GET /v1/players/{id}/saucer", {}).data?.last.blackjack?.open;
  const wait = useCountdown(bakery?.readyAt);
  return (
    <>
      {handIsOpen && (
        <Step icon="poker-hand" color="#5fd483" title={t.say("hand")} text={t.say("handText")}>
          <LinkButton href="/saucer/blackjack">{t.say("resume")}</LinkButton>
        </Step>
      )}
      {bakery && (
        <Step
          icon="cookie"
          color="#ffab5e"
          title={t.say("bakery")}
          text={wait > 0 ? t.say("baking", { clock: t.clock(wait) }) : t.say("ready")}
          waiting={wait > 0}
        >
          <LinkButton href="/saucer/bakery">{t.say("visit")}</LinkButton>
        </Step>
      )}
    </>
  );
}
