import type { ReactNode } from "react";
import { Button, Icon, Medallion, ProgressBar, useStrings } from "guildhall/web";
import type { Fight, Fighter, Turn } from "../rules/fight.ts";
import { useGame } from "./game.ts";
import { useTurns } from "./replay.ts";
import { strings } from "./strings.ts";
import "./arena.css";

interface CombatantProps {
  fighter: Fighter;
  /** Its number in the fight. */
  index: number;
  turn?: Turn;
  /** Changes with every turn, to start the animations again. */
  beat?: number;
  health?: number;
}

export function Combatant(props: CombatantProps): ReactNode {
  const { fighter, index, turn, beat, health = fighter.health } = props;
  const t = useStrings(strings);
  const { animalArt, weaponArt } = useGame();
  const { name, icon, color } = animalArt(fighter.animal);
  const weapon = fighter.weapon === null ? undefined : weaponArt(fighter.weapon);
  const suffers = turn?.target === index ? turn.outcome : undefined;
  const share = health / fighter.health;
  return (
    <li className="arena-fighter" data-down={health === 0}>
      <span
        key={beat}
        className="arena-body"
        data-move={suffers ?? (turn?.actor === index && "strike")}
      >
        <Medallion icon={icon} color={color} size={68} dim={health === 0} />
        {weapon && <Icon name={weapon.icon} color={weapon.color} label={weapon.name} />}
        {turn && suffers && (
          <b className="arena-damage">{t.say(`blow.${suffers}`, { damage: turn.damage })}</b>
        )}
      </span>
      <strong>{name}</strong>
      <ProgressBar
        value={share}
        label={t.say("healthOf", { animal: fighter.animal })}
        color={share > 0.5 ? "var(--good)" : share > 0.25 ? "var(--gold)" : "var(--bad)"}
      />
      <small>{t.say("condition", { level: fighter.level, health })}</small>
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

interface ArenaProps {
  setting: "arena" | "dungeon";
  opponent: string;
  /** Without one, the player's team waits for its opponents. */
  fight?: Fight;
  /** False once the fight is over or skipped, when its end is shown. */
  playing: boolean;
  onEnd: () => void;
  /** What stands between the teams while no fight is playing. */
  children: ReactNode;
}

/** Replays a fight turn by turn. */
export function Arena({
  setting,
  opponent,
  fight,
  playing,
  onEnd,
  children,
}: ArenaProps): ReactNode {
  const t = useStrings(strings);
  const { team } = useGame().state;
  const { turn, played } = useTurns(fight, playing, onEnd);

  const ours = fight?.challengers ?? team;
  const line = (fighters: Fighter[], first: number): ReactNode =>
    fighters.map((fighter, place) => (
      <Combatant
        key={place}
        fighter={fighter}
        index={first + place}
        health={turn?.health[first + place]}
        turn={playing ? turn : undefined}
        beat={played}
      />
    ));
  return (
    <div className="adventure-scene arena" data-setting={setting}>
      <Icon name="torch" className="arena-torch" />
      <Icon name="torch" className="arena-torch" />
      <h2>{opponent}</h2>
      <ul className="arena-line arena-foes">
        {fight
          ? line(fight.defenders, ours.length)
          : ours.map((_, place) => (
              <li key={place} className="arena-fighter">
                <Medallion icon="beast-eye" size={68} dim />
                <strong className="dim">{t.say("unknown")}</strong>
              </li>
            ))}
      </ul>
      <div className="arena-middle">
        {playing ? <Skip round={turn?.round} onEnd={onEnd} /> : children}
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
