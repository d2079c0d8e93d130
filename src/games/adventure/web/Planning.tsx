import type { ReactNode } from "react";
import { Icon, playSound, useStrings, useTranslator } from "guildhall/web";
import { edgeOf, MATCHUPS, TACTICS, type Build, type Plan } from "../rules/tactics.ts";
import { Body } from "./Arena.tsx";
import { useGame, type State } from "./game.ts";
import { strings } from "./strings.ts";

const BUILD_ICONS = { fierce: "fangs", sturdy: "shield", swift: "sprint", even: "scales" };
const TACTIC_ICONS = { rush: "charging-bull", brace: "shield-bash", flank: "dodging" };

export function BuildTag({ build }: { build: Build }): ReactNode {
  const t = useTranslator();
  return (
    <span className="arena-build" data-build={build}>
      <Icon name={BUILD_ICONS[build]} /> {t.say(`adventure.build.${build}`)}
    </span>
  );
}

interface Planning {
  plan: Plan;
  onChange: (plan: Plan) => void;
}

type Foes = NonNullable<State["battle"]["scouted"]>["foes"];

/** The scouted team. A press makes a foe the target, and a second one takes that back. */
export function Targets({ foes, plan, onChange }: Planning & { foes: Foes }): ReactNode {
  const t = useStrings(strings);
  const { animalArt } = useGame();
  return foes.map((foe, at) => {
    const marked = plan.target === at + 1;
    function toggle(): void {
      playSound("tap");
      onChange({ ...plan, target: marked ? undefined : at + 1 });
    }
    return (
      <li key={at} className="arena-fighter">
        <button className="arena-target" aria-pressed={marked} onClick={toggle}>
          <Body fighter={foe} marked={marked} edge={edgeOf(plan.tactic, foe.build)} />
          <span className="arena-plate">
            <strong>{animalArt(foe.animal).name}</strong>
            <BuildTag build={foe.build} />
            <small>
              <Icon name="gladius" label={t.say("attack")} /> {t.number(foe.attack)}{" "}
              <Icon name="hearts" label={t.say("health")} /> {t.number(foe.health)}
            </small>
          </span>
        </button>
      </li>
    );
  });
}

export function Tactics({ plan, onChange }: Planning): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  return (
    <>
      <p className="arena-hint" role="status">
        {words.say(plan.tactic ? "adventure.plan.target" : "adventure.plan.tactic")}
      </p>
      <div className="arena-tactics" role="group" aria-label={t.say("tactic")}>
        {TACTICS.map((tactic) => (
          <button
            key={tactic}
            aria-pressed={plan.tactic === tactic}
            onClick={() => {
              playSound("tap");
              onChange({ ...plan, tactic });
            }}
          >
            <strong>
              <Icon name={TACTIC_ICONS[tactic]} /> {words.say(`adventure.tactic.${tactic}`)}
            </strong>
            {(["beats", "losesTo"] as const).map((how) => (
              <small key={how} data-good={how === "beats"}>
                {t.say(how, { build: words.say(`adventure.build.${MATCHUPS[tactic][how]}`) })}
              </small>
            ))}
          </button>
        ))}
      </div>
    </>
  );
}
