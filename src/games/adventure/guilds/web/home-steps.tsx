import type { ReactNode } from "react";
import { defineStrings, LinkButton, Step, useCountdown, useRead, useStrings } from "guildhall/web";
import { OWN } from "./guild.ts";

const strings = defineStrings({
  en: {
    invited: "A guild wants you",
    invitedText: "{player} has sent an invitation.",
    asking: "Someone wants to join your guild",
    askingText: "{player} is waiting for your answer.",
    answer: "Answer",
    raid: "Attack {name}",
    ready: "Your guild’s raid needs your team.",
    resting: "Your team is rested in {clock}.",
    toRaid: "To the raid",
  },
  fa: {
    invited: "یک انجمن شما را می‌خواهد",
    invitedText: "{player} دعوت‌نامه فرستاده است.",
    asking: "کسی می‌خواهد به انجمنتان بپیوندد",
    askingText: "{player} منتظر پاسخ شماست.",
    answer: "پاسخ",
    raid: "به {name} حمله کنید",
    ready: "یورش انجمن به تیم شما نیاز دارد.",
    resting: "تیمتان {clock} دیگر آماده است.",
    toRaid: "به یورش",
  },
});

export function GuildSteps(): ReactNode {
  const t = useStrings(strings);
  const own = useRead(OWN, {}).data;
  const wait = useCountdown(own?.attackReadyAt);
  const raid = own?.guild?.raid;
  const caller = own?.invitations[0] ?? own?.asking[0];
  const call = own?.guild ? "asking" : "invited";
  return (
    <>
      {caller && (
        <Step
          icon="envelope"
          title={t.say(call)}
          text={t.say(`${call}Text`, { player: caller.name })}
        >
          <LinkButton href="/guild">{t.say("answer")}</LinkButton>
        </Step>
      )}
      {raid?.status === "running" && (
        <Step
          icon={raid.boss.icon}
          color={raid.boss.color}
          title={t.say("raid", { name: raid.boss.name })}
          text={wait > 0 ? t.say("resting", { clock: t.clock(wait) }) : t.say("ready")}
          waiting={wait > 0}
        >
          <LinkButton href="/guild/raid">{t.say("toRaid")}</LinkButton>
        </Step>
      )}
    </>
  );
}
