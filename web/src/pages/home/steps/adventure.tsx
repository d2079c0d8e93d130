import { useState, type ReactNode } from "react";
import { Amounts, Button, defineStrings, LinkButton, Loaded } from "../../../kit/index.ts";
import { playSound, RarityTag, useCommand, useCountdown, useRead } from "../../../kit/index.ts";
import { useStrings, type Reply } from "../../../kit/index.ts";
import { Step } from "../Step.tsx";

const strings = defineStrings({
  en: {
    daily: "Claim your daily reward",
    claimed: "Day {streak, number} claimed",
    today: "Waiting for you:",
    tomorrow: "Come back tomorrow for",
    claim: "Claim",
    hunt: "Go hunting",
    huntText: "Every hunt brings home an animal for your zoo.",
    caught: "You caught: {animal}",
    go: "Hunt",
    lootboxes: "{count, plural, one {Open your lootbox} other {Open your # lootboxes}}",
    lootboxText: "Animals at better odds, and sometimes a weapon.",
    open: "Open",
    battle: "Send your team into battle",
    battleText: "A win pays",
    fight: "Fight",
  },
  fa: {
    daily: "پاداش روزانه‌تان را بگیرید",
    claimed: "پاداش روز {streak, number} را گرفتید",
    today: "منتظر شماست:",
    tomorrow: "پاداش فردا:",
    claim: "دریافت",
    hunt: "به شکار بروید",
    huntText: "هر شکار جانوری به باغ‌وحشتان اضافه می‌کند.",
    caught: "شکار شما: {animal}",
    go: "شکار",
    lootboxes: "{count, number} صندوقچه برای باز کردن دارید",
    lootboxText: "جانورانی با بخت بهتر، و گاهی یک سلاح.",
    open: "باز کردن",
    battle: "تیمتان را به نبرد بفرستید",
    battleText: "پاداش پیروزی:",
    fight: "نبرد",
  },
});

const STATUS = "GET /v1/players/{id}/adventure";
type Status = Reply<typeof STATUS>;

export function AdventureSteps(): ReactNode {
  const t = useStrings(strings);
  const status = useRead(STATUS, {});
  if (!status.data) {
    return (
      <li>
        <Loaded of={status}>{() => null}</Loaded>
      </li>
    );
  }
  const { daily, hunt, lootboxes, team, battle } = status.data;
  return (
    <>
      <Daily {...daily} />
      <Hunt {...hunt} />
      {lootboxes > 0 && (
        <Step
          icon="locked-chest"
          color="#b98aff"
          title={t.say("lootboxes", { count: lootboxes })}
          text={t.say("lootboxText")}
        >
          <LinkButton href="/adventure">{t.say("open")}</LinkButton>
        </Step>
      )}
      {team.length > 0 && (
        <Step
          icon="crossed-swords"
          color="#ff8352"
          title={t.say("battle")}
          text={
            <>
              {t.say("battleText")} <Amounts amounts={{ coins: battle.pay }} />
            </>
          }
        >
          <LinkButton href="/adventure/battle">{t.say("fight")}</LinkButton>
        </Step>
      )}
    </>
  );
}

function Daily({ readyAt, streak, next: { coins, cash } }: Status["daily"]): ReactNode {
  const t = useStrings(strings);
  const claim = useCommand("POST /v1/players/{id}/daily", { stale: [STATUS] });
  const waiting = useCountdown(readyAt) > 0;
  return (
    <Step
      icon="open-treasure-chest"
      title={waiting ? t.say("claimed", { streak }) : t.say("daily")}
      text={
        <>
          {t.say(waiting ? "tomorrow" : "today")}{" "}
          <Amounts amounts={cash > 0 ? { coins, cash } : { coins }} />
        </>
      }
      waiting={waiting}
    >
      <Button
        variant="primary"
        pending={claim.pending}
        readyAt={readyAt}
        onClick={async () => (await claim.send({})) && playSound("coin")}
      >
        {t.say("claim")}
      </Button>
    </Step>
  );
}

function Hunt({ readyAt }: Status["hunt"]): ReactNode {
  const t = useStrings(strings);
  const hunt = useCommand("POST /v1/players/{id}/hunts", { stale: [STATUS] });
  const waiting = useCountdown(readyAt) > 0;
  const [caught, setCaught] = useState<{ animal: string; rarity: string }>();

  async function go(): Promise<void> {
    const reply = await hunt.send({});
    if (!reply) return;
    setCaught(reply.result);
    playSound("win");
  }

  return (
    <Step
      icon="bow-arrow"
      color="#5fd483"
      title={t.say("hunt")}
      text={
        caught ? (
          <span role="status">
            {t.say("caught", { animal: caught.animal })} <RarityTag rarity={caught.rarity} />
          </span>
        ) : (
          t.say("huntText")
        )
      }
      waiting={waiting}
    >
      <Button variant="primary" pending={hunt.pending} readyAt={readyAt} onClick={go}>
        {t.say("go")}
      </Button>
    </Step>
  );
}
