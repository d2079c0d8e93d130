import type { ReactNode } from "react";
import { Button, defineStrings, Goal, LinkButton, Loaded, Money, playSound } from "guildhall/web";
import { Step, toast, useCommand, useMe, useRarities, useRead, useStrings } from "guildhall/web";
import type { GameCard } from "guildhall/web";
import { ALMANAC, CHANGES, STATE, type State } from "./game.ts";

const strings = defineStrings({
  en: {
    zoo: "{found, number} of {all, number} animals found · Zoo score {score, number}",
    hunt: "Go hunting",
    huntText: "Catch an animal for your zoo.",
    caught: "You caught: {animal}",
    go: "Hunt",
    lootboxes: "{count, plural, one {Open your lootbox} other {Open # lootboxes}}",
    lootboxText: "Rarer animals, and weapons.",
    open: "Open",
    team: "Strengthen your team",
    teamText: "Your zoo has better fighters.",
    choose: "Choose",
    battle: "Go into battle",
    battleText: "A win pays",
    fight: "Fight",
    dungeon: "Finish the dungeon",
    dungeonText: "Your team waits there with its loot.",
    resume: "Resume",
  },
  fa: {
    zoo: "{found, number} جانور از {all, number} پیدا شده، امتیاز {score, number}",
    hunt: "به شکار بروید",
    huntText: "برای باغ‌وحشتان جانوری بگیرید.",
    caught: "شکار شما: {animal}",
    go: "شکار",
    lootboxes: "{count, number} صندوقچه دارید",
    lootboxText: "جانوران کمیاب‌تر، و سلاح.",
    open: "باز کردن",
    team: "تیمتان را قوی‌تر کنید",
    teamText: "در باغ‌وحش جنگجوی بهتری دارید.",
    choose: "انتخاب",
    battle: "به نبرد بروید",
    battleText: "پاداش پیروزی:",
    fight: "نبرد",
    dungeon: "سیاه‌چال را تمام کنید",
    dungeonText: "تیمتان با غنیمتش آنجا منتظر است.",
    resume: "ادامه",
  },
});

function Hunt({ readyAt }: State["hunt"]): ReactNode {
  const t = useStrings(strings);
  const rarityOf = useRarities();
  const animals = useRead(ALMANAC, {}).data?.animals;
  const hunt = useCommand("POST /v1/players/{id}/hunts", CHANGES);

  async function go(): Promise<void> {
    const reply = await hunt.send({});
    if (!reply) return;
    const { animal, rarity } = reply.result;

    const icon = animals?.find(({ id }) => id === animal)?.icon ?? "paw-print";
    playSound("win");
    toast({ tone: "good", icon, title: t.say("caught", { animal }), text: rarityOf(rarity).name });
  }

  return (
    <Step title={t.say("hunt")} text={t.say("huntText")}>
      <Button variant="primary" pending={hunt.pending} readyAt={readyAt} onClick={go}>
        {t.say("go")}
      </Button>
    </Step>
  );
}

function Advice({ state }: { state: State }): ReactNode {
  const t = useStrings(strings);
  const { dungeon, lootboxes, strength, bestStrength, battle, hunt } = state;
  const { hunts = 0, battles_won: wins = 0 } = useMe().stats;
  const lead = (tab: string, action: string): ReactNode => (
    <LinkButton href={`/adventure/${tab}`} variant="primary">
      {action}
    </LinkButton>
  );
  if (dungeon.run) {
    return (
      <Step title={t.say("dungeon")} text={t.say("dungeonText")}>
        {lead("dungeon", t.say("resume"))}
      </Step>
    );
  }
  if (lootboxes > 0) {
    return (
      <Step title={t.say("lootboxes", { count: lootboxes })} text={t.say("lootboxText")}>
        {lead("lootboxes", t.say("open"))}
      </Step>
    );
  }
  if (bestStrength > strength) {
    return (
      <Step title={t.say("team")} text={t.say("teamText")}>
        {lead("team", t.say("choose"))}
      </Step>
    );
  }
  // Hunts cost coins and battles earn them, so whichever is behind is next.
  if (hunts <= wins) return <Hunt {...hunt} />;
  const pay = (
    <>
      {t.say("battleText")} <Money amount={battle.pay} />
    </>
  );
  return (
    <Step title={t.say("battle")} text={pay}>
      {lead("battle", t.say("fight"))}
    </Step>
  );
}

export const card: GameCard = {
  title: { en: "Adventure", fa: "ماجراجویی" },
  icon: "paw-print",
  color: "#5fd483",
  stats: {
    hunts: { en: "Hunts", fa: "شکارها" },
    battles_won: { en: "Wins", fa: "برد" },
    deepest_floor: { en: "Best floor", fa: "ژرف‌ترین طبقه" },
  },
  Aim: function Zoo() {
    const t = useStrings(strings);
    // The stat `zoo_score` has no value until the first catch, though the starters count.
    const { zoo = [], zooScore: score = 0 } = useRead(STATE, {}).data ?? {};
    const found = zoo.length;
    const all = useRead(ALMANAC, {}).data?.animals.length;
    return all && <Goal label={t.say("zoo", { found, all, score })} value={found} max={all} />;
  },
  Next: function Next() {
    const reading = useRead(STATE, {});
    if (reading.data) return <Advice state={reading.data} />;
    return (
      <li>
        <Loaded of={reading}>{() => null}</Loaded>
      </li>
    );
  },
};
