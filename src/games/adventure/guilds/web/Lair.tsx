import { useRef, type CSSProperties, type ReactNode } from "react";
import { Button, Countdown, Embers, Icon, Money, setRead, tint, useCommand } from "guildhall/web";
import { useMe, useStrings, type Reply } from "guildhall/web";
import type { Turn } from "../../rules/fight.ts";
import { Combatant, Skip, Verdict } from "../../web/Arena.tsx";
import { useGame } from "../../web/game.ts";
import { useReplay, useTurns } from "../../web/replay.ts";
import { strings as adventureStrings } from "../../web/strings.ts";
import { CHANGES, OWN, type Guild, type Own, type Raid } from "./guild.ts";
import { strings } from "./strings.ts";
import "./lair.css";

const ATTACK = "POST /v1/players/{id}/guild/attacks";
type Attack = Reply<typeof ATTACK>["result"];

const FAR = "M0 60V34l9-13 7 9 10-22 9 17 6-6 10 20 12-25 7 12 8-19 11 24 11-9v38z";
const NEAR = "M0 60V22l5 12 4-7 7 21 14 5 20-2 20 2 13-6 6-19 4 8 7-18v42z";

/** The raid's scene: the boss with everyone's damage on it, and the player's team before it. */
export function Lair({ own, guild, raid }: { own: Own; guild: Guild; raid: Raid }): ReactNode {
  const t = useStrings(strings);
  const me = useMe();
  const { team } = useGame().state;
  const attack = useCommand(ATTACK, { ...CHANGES, hold: true });
  const { outcome, playing, start, end } = useReplay<Attack>(attack);

  const scene = useRef<HTMLDivElement>(null);

  async function charge(): Promise<void> {
    // On a phone the team stands below the fold.
    scene.current?.scrollIntoView({ block: "nearest" });
    start((await attack.send({}))?.result);
  }
  function finish(): void {
    // The bar must not jump back while the guild is being read again.
    if (outcome) setRead(OWN, {}, { ...own, guild: { ...guild, raid: outcome.raid } });
    end(!outcome?.knockedOut);
  }
  const { turn, played } = useTurns(outcome?.fight, playing, finish);
  const ours = outcome?.fight.challengers ?? team;
  const entering = outcome?.fight.defenders[0]?.health ?? raid.health;
  const health = playing ? (turn?.health.at(-1) ?? entering) : raid.health;
  const status = playing ? "running" : raid.status;
  const share = raid.attackers.find(({ id }) => id === me.id)?.share ?? 0;

  return (
    <div ref={scene} className="lair" style={tint(raid.boss.color)} data-status={status}>
      <svg viewBox="0 0 100 60" preserveAspectRatio="none" aria-hidden>
        <path d={FAR} />
        <path d={NEAR} />
      </svg>
      <Embers />
      <header>
        <h2>{raid.boss.name}</h2>
        <span>{t.say("level", { level: raid.boss.level })}</span>
        {status === "running" && (
          <span>
            <Icon name="hourglass" label={t.say("timeLeft")} /> <Countdown until={raid.endsAt} />
          </span>
        )}
      </header>
      <Lifebar health={health} full={raid.boss.health} />
      <Monster
        icon={raid.boss.icon}
        index={ours.length}
        turn={playing ? turn : undefined}
        beat={played}
      />

      <div className="lair-middle">
        {playing && <Skip round={turn?.round} onEnd={finish} />}
        {status !== "running" && (
          <Verdict won={status === "won"} title={t.say(status)} levelUps={[]}>
            {status === "won" && (
              <span className="row">
                {share > 0 && <Money amount={share} signed />}
                {t.say("guildXp", { xp: raid.boss.xp })}
              </span>
            )}
          </Verdict>
        )}
        {status === "running" && !playing && (
          <>
            <p role="status">
              {outcome &&
                t.say(outcome.knockedOut ? "knockedOut" : "withdrew", { damage: outcome.damage })}
            </p>
            <Button
              variant="primary"
              size="large"
              icon="crossed-swords"
              autoFocus={outcome !== undefined}
              pending={attack.pending}
              readyAt={own.attackReadyAt}
              onClick={charge}
            >
              {t.say("attack")}
            </Button>
          </>
        )}
      </div>
      {status === "running" && (
        <ul className="arena-line" aria-label={t.say("yourTeam")}>
          {ours.map((fighter, index) => (
            <Combatant
              key={index}
              fighter={fighter}
              index={index}
              health={turn?.health[index]}
              turn={playing ? turn : undefined}
              beat={played}
            />
          ))}
        </ul>
      )}
    </div>
  );
}

/** A pale bar trails the red one, so that even a small wound is seen to fall. */
function Lifebar({ health, full }: { health: number; full: number }): ReactNode {
  const t = useStrings(strings);
  return (
    <div
      className="lair-life"
      role="progressbar"
      aria-label={t.say("bossHealth")}
      aria-valuenow={health}
      aria-valuemax={full}
      style={{ "--left": `${(100 * health) / full}%` } as CSSProperties}
    >
      <b>{t.say("healthLeft", { health, full })}</b>
    </div>
  );
}

function Monster(props: { icon: string; index: number; turn?: Turn; beat: number }): ReactNode {
  const { icon, index, turn, beat } = props;
  const t = useStrings(adventureStrings);
  const suffers = turn?.target === index ? turn.outcome : undefined;
  return (
    <div className="lair-boss">
      <span key={beat} data-move={suffers ?? (turn?.actor === index && "strike")}>
        <Icon name={icon} />
      </span>
      {turn && suffers && (
        <b key={`blow ${beat}`} className="arena-damage" data-outcome={suffers}>
          {t.say(`blow.${suffers}`, { damage: turn.damage })}
        </b>
      )}
    </div>
  );
}
