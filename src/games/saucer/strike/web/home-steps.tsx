import type { ReactNode } from "react";
import { defineStrings, LinkButton, Step, useRead, useStrings, useTranslator } from "guildhall/web";
import { CAREER, hrefOf, PARTIES } from "./game.ts";

const strings = defineStrings({
  en: {
    own: "Your party needs you",
    ownText: "You have cookies committed to a boss fight.",
    other: "Fight {boss}",
    go: "To the fight",
  },
  fa: {
    own: "گروهتان منتظر شماست",
    ownText: "برای نبرد با یک غول کلوچه گرو گذاشته‌اید.",
    other: "نبرد با {boss}",
    go: "به میدان",
  },
});

export function StrikeStep(): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const newest = useRead(PARTIES, { limit: 1 }).data?.data[0];
  const own = useRead(CAREER, {}, { enabled: newest !== undefined }).data?.encounter;
  const offer = own
    ? { id: own, title: t.say("own"), text: t.say("ownText") }
    : newest && {
        id: newest.id,
        title: t.say("other", { boss: newest.boss }),
        text: words.say("strike.party_size", { status: newest.status, count: newest.party.length }),
      };
  if (!offer) return null;
  return (
    <Step icon="sword-clash" color="#ff7a52" title={offer.title} text={offer.text}>
      <LinkButton href={hrefOf(offer.id)}>{t.say("go")}</LinkButton>
    </Step>
  );
}
