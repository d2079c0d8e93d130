import type { CSSProperties, ReactNode } from "react";
import { Button, Icon, ProgressBar, tint, useStrings, useTranslator } from "guildhall/web";
import type { Fight, Fighter, Turn } from "../rules/fight.ts";
import { edgeOf, marksOf, type Plan } from "../rules/tactics.ts";
import { Creature } from "./art/Creature.tsx";
import type { Place } from "./art/places.ts";
import { Scenery } from "./art/Scenery.tsx";
import { useGame } from "./game.ts";
import { useTurns } from "./replay.ts";
import { strings } from "./strings.ts";
import "./arena.css";

interface BodyProps {
  fighter: Fighter;
  /** The other side gangs up on it. */
  marked?: boolean;
  /** How the player's tactic does against it. */
  edge?: number;
}

/** A fighter on its patch of ground, with its weapon and what the plan means for it. */
export function Body({ fighter, marked, edge = 0 }: BodyProps): ReactNode {
  const t = useStrings(strings);
  const { animalArt, weaponArt } = useGame();
  const weapon = fighter.weapon === null ? undefined : weaponArt(fighter.weapon);
  return (
    <span className="arena-stand" style={tint(animalArt(fighter.animal).color)}>
      <Creature animal={fighter.animal} />
      {weapon && (
        <Icon
          name={weapon.icon}
          color={weapon.color}
          label={weapon.name}
          className="arena-weapon"
        />
      )}
      {marked && <Icon name="crosshair" label={t.say("target")} className="arena-mark" />}
      {edge !== 0 && (
        <b className="arena-edge" data-good={edge > 0}>
          {t.say(edge > 0 ? "edge.good" : "edge.bad")}
        </b>
      )}
    </span>
  );
}

interface CombatantProps extends BodyProps {
  /** Its number in the fight. */
  index: number;
  turn?: Turn;
  /** Changes with every turn, to start the animations again. */
  beat?: number;
  health?: number;
  /** How many places along the line its blow lands. */
  reach?: number;
}

export function Combatant(props: CombatantProps): ReactNode {
  const { fighter, index, turn, beat, health = fighter.health, reach = 0, ...marks } = props;
  const t = useStrings(strings);
  const { name } = useGame().animalArt(fighter.animal);
  const suffers = turn?.target === index ? turn.outcome : undefined;
  const share = health / fighter.health;
  return (
    <li className="arena-fighter" data-down={health === 0}>
      <span
        key={beat}
        className="arena-body"
        style={{ "--reach": reach } as CSSProperties}
        data-move={suffers ?? (turn?.actor === index && "strike")}
      >
        <Body fighter={fighter} {...(health > 0 && marks)} />
        {turn && suffers && turn.damage > 0 && <Icon name="claw-slashes" className="arena-slash" />}
        {turn && suffers && (
          <b className="arena-damage">{t.say(`blow.${suffers}`, { damage: turn.damage })}</b>
        )}
      </span>
      <span className="arena-plate">
        <strong>{name}</strong>
        <ProgressBar
          value={share}
          label={t.say("healthOf", { animal: fighter.animal })}
          color={share > 0.5 ? "var(--good)" : share > 0.25 ? "var(--gold)" : "var(--bad)"}
        />
        <small>{t.say("condition", { level: fighter.level, health })}</small>
      </span>
    </li>
  );
}

/** What stands between the two sides while a fight is playing. */
export function Skip({ round = 1, onEnd }: { round?: number; onEnd: () => void }): ReactNode {
  const t = useStrings(strings);
  return (
    <div className="row arena-skip">
      <strong className="arena-verdict gilded">{t.say("round", { round })}</strong>
      <Button icon="fast-forward-button" autoFocus onClick={() => onEnd()}>
        {t.say("skip")}
      </Button>
    </div>
  );
}

/** Which side has more of its health left, and the last blow in words. */
function Commentary({ fight, turn, plan }: { fight: Fight; turn?: Turn; plan: Plan }): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const { animalArt } = useGame();
  const all = [...fight.challengers, ...fight.defenders];
  const left = all.map(({ health }, index) => (turn?.health[index] ?? health) / health);
  const total = (shares: number[]): number => shares.reduce((sum, share) => sum + share, 0);
  const lead = total(left.slice(0, fight.challengers.length)) / total(left);
  const nameOf = (index: number): string => animalArt(all[index]?.animal ?? "").name;
  const opening = plan.tactic ? words.say(`adventure.tactic.${plan.tactic}`) : t.say("told.start");
  const told =
    turn &&
    t.say(`told.${turn.health[turn.target] === 0 ? "down" : turn.outcome}`, {
      one: nameOf(turn.actor),
      other: nameOf(turn.target),
    });
  return (
    <div className="arena-commentary">
      <ProgressBar value={lead || 0} label={t.say("upperHand")} color="var(--good)" />
      <p>{told ?? opening}</p>
    </div>
  );
}

interface ArenaProps {
  setting: "arena" | "dungeon";
  place: Place;
  title: string;
  subtitle: string;
  /** Without one, the player's team waits for its opponents. */
  fight?: Fight;
  /** Shown in the opponents' place while there is no fight. */
  foes?: ReactNode;
  plan?: Plan;
  /** False once the fight is over or skipped, when its end is shown. */
  playing: boolean;
  onEnd: () => void;
  /** What stands between the teams while no fight is playing. */
  children: ReactNode;
}

/** Replays a fight turn by turn. */
export function Arena(props: ArenaProps): ReactNode {
  const { setting, place, title, subtitle, fight, foes, plan = {}, playing, onEnd } = props;
  const t = useStrings(strings);
  const { state, buildOf } = useGame();
  const { turn, played } = useTurns(fight, playing, onEnd);

  const ours = fight?.challengers ?? state.team;
  const marked = marksOf(ours, plan.target);
  const live = playing ? turn : undefined;
  const line = (fighters: Fighter[], first: number): ReactNode =>
    fighters.map((fighter, at) => (
      <Combatant
        key={at}
        fighter={fighter}
        index={first + at}
        health={turn?.health[first + at]}
        turn={live}
        beat={played}
        reach={live && (live.target % ours.length) - at}
        marked={marked.includes(first + at)}
        edge={first > 0 ? edgeOf(plan.tactic, buildOf(fighter.animal)) : 0}
      />
    ));
  const lurking = ours.map((_, at) => (
    <li key={at} className="arena-fighter arena-lurker">
      <Icon name="beast-eye" label={t.say("unknown")} />
    </li>
  ));
  return (
    <div className="adventure-scene arena" data-setting={setting} data-blow={live?.outcome}>
      <Scenery place={place} />
      <header>
        <h2>{title}</h2>
        <small>{subtitle}</small>
      </header>
      <ul className="arena-line arena-foes">
        {fight ? line(fight.defenders, ours.length) : (foes ?? lurking)}
      </ul>
      <div className="arena-middle">
        {playing && fight ? (
          <>
            <Commentary fight={fight} turn={turn} plan={plan} />
            <Skip round={turn?.round} onEnd={onEnd} />
          </>
        ) : (
          props.children
        )}
      </div>
      <ul className="arena-line" aria-label={t.say("yourTeam")}>
        {line(ours, 0)}
      </ul>
    </div>
  );
}

interface VerdictProps {
  won: boolean;
  title: string;
  levelUps: { animal: string; level: number }[];
  children?: ReactNode;
}

export function Verdict({ won, title, levelUps, children }: VerdictProps): ReactNode {
  const t = useStrings(strings);
  return (
    <div className="arena-result" role="status">
      <strong className={`arena-verdict ${won ? "gilded" : "arena-defeat"}`}>{title}</strong>
      {children}
      {levelUps.length > 0 && (
        <small className="arena-levels">
          <Icon name="upgrade" /> {t.list(levelUps.map((levelUp) => t.say("levelUp", levelUp)))}
        </small>
      )}
    </div>
  );
}
