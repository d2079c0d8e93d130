import { useState, type ReactNode } from "react";
import { FeatureButton, Money, Panel, useCommand, useStrings, type Reply } from "guildhall/web";
import type { Plan } from "../rules/tactics.ts";
import { Arena, Verdict } from "./Arena.tsx";
import { useHabitat } from "./art/Creature.tsx";
import { HABITATS } from "./art/places.ts";
import { Figure } from "./Finds.tsx";
import { CHANGES, SURPRISES, useGame } from "./game.ts";
import { Tactics, Targets } from "./Planning.tsx";
import { useReplay } from "./replay.ts";
import { strings } from "./strings.ts";
import { BestTeamButton } from "./Team.tsx";

const BATTLE = "POST /v1/players/{id}/battles";

export function Battle(): ReactNode {
  const t = useStrings(strings);
  const { battle, strength } = useGame().state;
  const habitatOf = useHabitat();
  const command = useCommand(BATTLE, SURPRISES);
  const scouting = useCommand("POST /v1/players/{id}/battles/scouting", CHANGES);
  const { outcome, playing, start, end } = useReplay<Reply<typeof BATTLE>["result"]>(command);
  const [plan, setPlan] = useState<Plan>({});

  // The last battle stays on show until the next opponent is scouted.
  const scouted = outcome ? null : battle.scouted;
  const rival = (outcome ?? scouted)?.rival;
  const [leader] = outcome?.fight.defenders ?? scouted?.foes ?? [];
  const habitat = leader && !rival ? habitatOf(leader.animal) : "colosseum";

  async function scout(): Promise<void> {
    if (!(await scouting.send({}))) return;
    setPlan({});
    start(undefined);
  }

  async function fight(chosen: Plan): Promise<void> {
    const reply = await command.send(chosen);
    setPlan(reply ? chosen : {});
    start(reply?.result);
  }

  return (
    <>
      <Arena
        setting="arena"
        place={HABITATS[habitat]}
        title={
          rival ? t.say("rival", { player: rival.name }) : t.say(leader ? "wildPack" : "arena")
        }
        subtitle={t.say(`place.${habitat}`)}
        fight={outcome?.fight}
        foes={scouted && <Targets foes={scouted.foes} plan={plan} onChange={setPlan} />}
        plan={leader && plan}
        playing={playing}
        onEnd={end}
      >
        {scouted && <Tactics plan={plan} onChange={setPlan} />}
        {outcome && (
          <Verdict {...outcome} title={t.say(outcome.won ? "victory" : "defeat")}>
            <span className="row">
              {outcome.coins > 0 && <Money amount={outcome.coins} signed />}
              {t.say("xp", { xp: outcome.xp })}
            </span>
          </Verdict>
        )}
        {!scouted && !outcome && <p className="arena-hint">{t.say("scoutHint")}</p>}
        <div className="row adventure-actions">
          {!scouted && (
            <FeatureButton
              feature="adventure"
              variant="primary"
              icon="spyglass"
              autoFocus={outcome !== undefined}
              pending={scouting.pending}
              onClick={scout}
            >
              {t.say("scout")}
            </FeatureButton>
          )}
          <FeatureButton
            feature="adventure"
            variant={scouted ? "primary" : "secondary"}
            icon={scouted ? "crossed-swords" : undefined}
            pending={command.pending}
            readyAt={battle.readyAt}
            onClick={() => fight(scouted ? plan : {})}
          >
            {t.say(scouted ? "fight" : "quickFight")}
          </FeatureButton>
        </div>
      </Arena>
      <Panel className="stack">
        <div className="row adventure-summary">
          <Figure icon="flame" label={t.say("streak")} value={t.number(battle.streak)} />
          <Figure
            icon="laurel-crown"
            label={t.say("bestStreak")}
            value={t.number(battle.bestStreak)}
          />
          <Figure icon="muscle-up" label={t.say("strength")} value={t.number(strength)} />
          <BestTeamButton />
        </div>
        <p className="dim">{t.say("pay", { coins: battle.pay, count: battle.fullPayLeft })}</p>
      </Panel>
    </>
  );
}
