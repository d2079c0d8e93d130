import { useState, type ReactNode } from "react";
import { Button, Dialog, Empty, FeatureButton, Field, Form, Loaded, Money } from "guildhall/web";
import { Panel, parseAmount, playSound, resolveAmount, toast, useCommand } from "guildhall/web";
import { useCountdown, useMe, useRead, useStrings, useTranslator, type RowOf } from "guildhall/web";
import type { Room } from "./rooms.ts";
import { NewcomerNote, STANDING, useStanding, type Standing } from "./standing.tsx";
import { strings } from "./strings.ts";
import "./rivals.css";

type Rival = RowOf<"GET /v1/players/{id}/cookies/rivals">;

function Gift({ to, onClose }: { to: Rival; onClose: () => void }): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const held = useMe().balances.cookies ?? 0;
  // The hold keeps the shown balance, so that "half" is the same amount on a second press.
  const give = useCommand("POST /v1/players/{id}/transfers", {
    stale: STANDING,
    quiet: true,
    hold: true,
  });
  const [unclear, setUnclear] = useState(false);

  async function submit(typed: string): Promise<void> {
    const amount = resolveAmount(parseAmount(typed) ?? 0, held);
    setUnclear(amount === 0);
    if (amount === 0 || !(await give.send({ to: to.id, currency: "cookies", amount }))) return;
    playSound("coin");
    const title = words.say("cookies.gave", { amount, player: to.name });
    toast({ tone: "good", icon: "present", title });
    onClose();
  }

  return (
    <Dialog title={t.say("giveTo", { player: to.name })} icon="present" onClose={onClose}>
      <Form
        onSubmit={(valueOf) => submit(valueOf("amount"))}
        refusal={unclear ? t.say("notAnAmount") : give.refusal}
      >
        <Field
          name="amount"
          label={t.name("currency", "cookies")}
          hint={words.say("saucer.wager_hint")}
          autoComplete="off"
          data-autofocus
        />
        <Button type="submit" variant="primary" pending={give.pending}>
          {t.say("give")}
        </Button>
      </Form>
    </Dialog>
  );
}

function RivalRow({ rival, standing }: { rival: Rival; standing: Standing }): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const steal = useCommand("POST /v1/players/{id}/thefts", { stale: STANDING });
  const [giving, setGiving] = useState(false);
  const { newcomerUntil } = standing;
  const wait = useCountdown(rival.shieldedUntil);

  async function rob(): Promise<void> {
    const reply = await steal.send({ target: rival.id });
    if (!reply) return;
    const { success, amount } = reply.result;
    playSound(success ? "win" : "lose");
    toast({
      tone: success ? "good" : "bad",
      icon: success ? "robber-hand" : "handcuffs",
      title: words.say(success ? "cookies.stole" : "cookies.caught", {
        amount,
        player: rival.name,
      }),
    });
  }

  return (
    <li className="saucer-rival">
      <div>
        <p className="row">
          <strong>
            <bdi>{rival.name}</bdi>
          </strong>
          {rival.code && <bdi className="dim">{rival.code}</bdi>}
          <Money amount={rival.cookies} currency="cookies" />
        </p>
        <small className="dim">
          {rival.obstacle
            ? t.refusal({ ...rival.obstacle, params: { ...rival.obstacle.params, wait } })
            : t.say("theftChance", { chance: Math.round(rival.chance ?? 0) })}
        </small>
      </div>
      <FeatureButton
        feature="cookies"
        icon="present"
        readyAt={newcomerUntil}
        onClick={() => setGiving(true)}
      >
        {t.say("give")}
      </FeatureButton>
      <FeatureButton
        feature="cookies"
        variant="danger"
        icon="robber-hand"
        pending={steal.pending}
        readyAt={newcomerUntil ?? standing.steal.readyAt}
        disabled={rival.obstacle !== null}
        onClick={rob}
      >
        {t.say("steal")}
      </FeatureButton>
      {giving && <Gift to={rival} onClose={() => setGiving(false)} />}
    </li>
  );
}

function Crowd({ standing }: { standing: Standing }): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const [name, setName] = useState<string>();
  const rivals = useRead("GET /v1/players/{id}/cookies/rivals", { name });
  const choose = useCommand("PUT /v1/players/{id}/stealing", { stale: STANDING });
  const { enabled, changeAt } = standing.steal;
  return (
    <>
      <NewcomerNote until={standing.newcomerUntil} />
      <Panel title={t.say(name ? "found" : "richest")} icon="covered-jar">
        <Form onSubmit={(valueOf) => setName(valueOf("name").trim() || undefined)}>
          <div className="saucer-pair saucer-search">
            <Field name="name" type="search" label={t.say("findPlayer")} autoComplete="off" />
            <Button type="submit" icon="magnifying-glass">
              {t.say("find")}
            </Button>
          </div>
        </Form>
        <Loaded of={rivals}>
          {({ data }) =>
            data.length === 0 ? (
              <Empty icon="spider-web" title={t.say(name ? "nobodyNamed" : "nobodyYet")} />
            ) : (
              <ul>
                {data.map((rival) => (
                  <RivalRow key={rival.id} rival={rival} standing={standing} />
                ))}
              </ul>
            )
          }
        </Loaded>
      </Panel>
      <Panel className="saucer-odds">
        <p>
          {words.say(enabled ? "cookies.stealing_on" : "cookies.stealing_off")}{" "}
          {t.say("theftRules")}
        </p>
        <Button
          icon={enabled ? "padlock" : "robber-mask"}
          pending={choose.pending}
          readyAt={changeAt}
          onClick={() => choose.send({ enabled: !enabled })}
        >
          {words.say(enabled ? "cookies.turn_off" : "cookies.turn_on")}
        </Button>
      </Panel>
    </>
  );
}

export const rivals: Room = {
  id: "players",
  title: { en: "Give and steal", fa: "بخشش و دزدی" },
  icon: "robber-hand",
  color: "#b98aff",
  Pitch: function Pitch() {
    return useStrings(strings).say("rivalsPitch");
  },
  Inside: function Rivals() {
    return <Loaded of={useStanding()}>{(standing) => <Crowd standing={standing} />}</Loaded>;
  },
};
