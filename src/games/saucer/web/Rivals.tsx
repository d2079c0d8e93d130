import { useState, type ReactNode } from "react";
import { Button, Empty, FeatureButton, Field, Form, Loaded, Money } from "guildhall/web";
import { GiftDialog, Panel, playSound, toast, useCommand } from "guildhall/web";
import { useCountdown, useRead, useStrings, useTranslator, type RowOf } from "guildhall/web";
import type { Room } from "./rooms.ts";
import { NewcomerNote, STANDING, useStanding, type Standing } from "./standing.tsx";
import { strings } from "./strings.ts";
import "./rivals.css";

type Rival = RowOf<"GET /v1/players/{id}/cookies/rivals">;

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
      {giving && (
        <GiftDialog
          to={rival.id}
          currency="cookies"
          title={t.say("giveTo", { player: rival.name })}
          confirm={t.say("give")}
          sayGiven={(amount) => words.say("cookies.gave", { amount, player: rival.name })}
          stale={STANDING}
          onClose={() => setGiving(false)}
        />
      )}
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
