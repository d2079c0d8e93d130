import { useState, type ReactNode } from "react";
import { FeatureButton, Icon, Loaded, Medallion, Money, Panel, playSound } from "guildhall/web";
import { ProgressBar, useCommand, useRead, useStrings, useTranslator } from "guildhall/web";
import type { Approach } from "../cookies/rules/heist.ts";
import type { Attempt } from "../cookies/rules/theft.ts";
import type { Room } from "./rooms.ts";
import { useShow } from "./show.ts";
import { NewcomerNote, Readiness, STANDING, useStanding, type Standing } from "./standing.tsx";
import { strings } from "./strings.ts";
import { Verdict } from "./Verdict.tsx";
import "./heist.css";

const LOOKS: Record<Approach, { icon: string; color: string }> = {
  sneak: { icon: "ninja-mask", color: "#5fd483" },
  hack: { icon: "circuitry", color: "#5aa9ff" },
  smash: { icon: "wrecking-ball", color: "#ff8352" },
};

function VaultDoor({ state }: { state?: Approach | "open" | "alarm" }): ReactNode {
  return (
    <div className="heist-vault" data-state={state} aria-hidden>
      <Icon name="cookie" className="heist-hoard" />
      <div className="heist-door">
        <Icon name="ship-wheel" />
      </div>
    </div>
  );
}

function HeistPlans({ standing }: { standing: Standing }): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const { plans, needs, readyAt } = standing.heist;
  const free = useRead("GET /v1/vault", {}).data?.free;
  const attempt = useCommand("POST /v1/players/{id}/heists", { hold: true, stale: STANDING });
  const [tried, setTried] = useState<Approach>();
  const [show, stage] = useShow<Attempt>(({ success }) => {
    playSound(success ? "win" : "lose");
    attempt.reveal();
  });
  const { ended, playing } = show;

  async function start(approach: Approach, fine: number): Promise<void> {
    setTried(approach);
    show.start(await attempt.send({ approach, maxPrice: fine }));
  }

  const after = ended && (ended.success ? "open" : "alarm");
  return (
    <div className="saucer-table">
      <div className="saucer-stage" ref={stage}>
        <VaultDoor state={playing ? tried : after} />
        <Verdict outcome={ended && (ended.success ? "win" : "loss")}>
          {!show.result && free !== undefined && words.say("cookies.heist_intro", { free, needs })}
          {playing && words.say(`cookies.heist_${tried}`)}
          {ended && (
            <strong>
              {words.say(ended.success ? "cookies.heist_won" : "cookies.heist_lost", {
                amount: ended.amount,
              })}
            </strong>
          )}
        </Verdict>
      </div>
      <div className="stack">
        <NewcomerNote until={standing.newcomerUntil} />
        {plans.map(({ approach, chance, loot, fine }) => (
          <Panel key={approach} className="heist-plan" color={LOOKS[approach].color}>
            <Medallion icon={LOOKS[approach].icon} size={48} />
            <div>
              <strong>{t.say("chance", { chance })}</strong>
              <ProgressBar value={chance} max={100} label={t.say("chance", { chance })} />
              <p className="row">
                <span>
                  {t.say("loot")} <Money amount={loot} currency="cookies" />
                </span>
                <span>
                  {t.say("fine")} <Money amount={fine} currency="cookies" />
                </span>
              </p>
            </div>
            <FeatureButton
              feature="cookies"
              variant="danger"
              pending={attempt.pending || playing}
              readyAt={standing.newcomerUntil ?? readyAt}
              disabled={standing.balance < needs}
              onClick={() => start(approach, fine)}
            >
              {t.name("approach", approach)}
            </FeatureButton>
          </Panel>
        ))}
      </div>
    </div>
  );
}

export const heist: Room = {
  id: "heist",
  title: { en: "Vault Heist", fa: "سرقت از خزانه" },
  icon: "bank",
  color: "#5aa9ff",
  Art: VaultDoor,
  Pitch: function Pitch() {
    const t = useStrings(strings);
    const { data } = useStanding();
    const at = data && (data.newcomerUntil ?? data.heist.readyAt);
    return <Readiness at={at}>{t.say("heistPitch")}</Readiness>;
  },
  Inside: function Heist() {
    return <Loaded of={useStanding()}>{(standing) => <HeistPlans standing={standing} />}</Loaded>;
  },
};
