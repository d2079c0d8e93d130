import type { CSSProperties, ReactNode } from "react";
import { FeatureButton, Icon, LinkButton, Loaded, Panel, playSound, toast } from "guildhall/web";
import { useCommand, useStrings, useTranslator } from "guildhall/web";
import { BATCH } from "../cookies/rules/rewards.ts";
import type { Room } from "./rooms.ts";
import { useShow } from "./show.ts";
import { Readiness, STANDING, useStanding, type Standing } from "./standing.tsx";
import { strings } from "./strings.ts";
import { Verdict } from "./Verdict.tsx";
import "./bakery.css";

const TRAY = 12;

function Oven({ cookies, bakes }: { cookies: number; bakes?: boolean }): ReactNode {
  return (
    <div className="bakery-oven" data-bakes={bakes} aria-hidden>
      <div className="bakery-mouth">
        <Icon name="flame" />
        <Icon name="flame" />
        <Icon name="flame" />
      </div>
      <div className="bakery-tray">
        {Array.from({ length: cookies }, (_, place) => (
          <span key={place} style={{ "--place": place } as CSSProperties}>
            <Icon name="cookie" />
          </span>
        ))}
      </div>
    </div>
  );
}

function FreshStart({ offer }: { offer: Standing["recover"] }): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const recover = useCommand("POST /v1/players/{id}/recoveries", { stale: STANDING });

  async function ask(): Promise<void> {
    const reply = await recover.send({});
    if (!reply) return;
    playSound("coin");
    toast({ tone: "good", icon: "life-buoy", title: words.say("cookies.recovered", reply.result) });
  }

  return (
    <Panel title={words.say("reason.recovery")} icon="life-buoy" className="saucer-odds">
      <p>
        {t.say("freshStart", { topUpTo: offer.topUpTo })}{" "}
        {offer.obstacle && t.refusal(offer.obstacle)}
      </p>
      <FeatureButton
        feature="cookies"
        variant="primary"
        pending={recover.pending}
        readyAt={offer.readyAt}
        disabled={offer.obstacle !== null}
        onClick={ask}
      >
        {t.say("recover")}
      </FeatureButton>
    </Panel>
  );
}

function Counter({ standing }: { standing: Standing }): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const collect = useCommand("POST /v1/players/{id}/bakery", { hold: true, stale: STANDING });
  const [show, stage] = useShow<{ amount: number }>(() => {
    playSound("win");
    collect.reveal();
  });
  const { result, ended } = show;
  // A player who is sent here with no cookies must see at once what can help.
  const { obstacle, readyAt } = standing.recover;
  const isLastHope = Boolean(standing.bakery.readyAt) && !obstacle && !readyAt && !result;
  const cookies = Math.ceil(((result?.amount ?? 0) / BATCH.most) * TRAY);
  return (
    <div className="saucer-table">
      {isLastHope && <FreshStart offer={standing.recover} />}
      <div className="saucer-stage" ref={stage}>
        <Oven key={show.take} cookies={cookies} bakes={result !== undefined} />
        <Verdict outcome={ended && "win"}>
          {ended && <strong>{words.say("cookies.collected", ended)}</strong>}
          {!result && t.say("batch", BATCH)}
        </Verdict>
      </div>
      <Panel className="stack">
        <FeatureButton
          feature="cookies"
          variant="primary"
          size="large"
          icon="cookie"
          pending={collect.pending || show.playing}
          readyAt={standing.bakery.readyAt}
          onClick={() => collect.send({}).then(show.start)}
        >
          {t.say("collect")}
        </FeatureButton>
        <LinkButton href="/saucer" icon="ufo">
          {t.say("toGames")}
        </LinkButton>
      </Panel>
      {!isLastHope && <FreshStart offer={standing.recover} />}
    </div>
  );
}

export const bakery: Room = {
  id: "bakery",
  title: { en: "Bakery", fa: "نانوایی" },
  icon: "chef-toque",
  color: "#ffab5e",
  Art: () => <Oven cookies={5} />,
  Pitch: function Pitch() {
    const t = useStrings(strings);
    return <Readiness at={useStanding().data?.bakery.readyAt}>{t.say("bakeryPitch")}</Readiness>;
  },
  Inside: function Bakery() {
    return <Loaded of={useStanding()}>{(standing) => <Counter standing={standing} />}</Loaded>;
  },
};
