import { useState, type ReactNode } from "react";
import { Icon, Medallion, ProgressBar, tint, useMe } from "guildhall/web";
import { useStrings, useTranslator } from "guildhall/web";
import { ACTION_LOOKS, ROLE_LOOKS } from "../rules/looks.ts";
import { FULL_PARTY, REVIVE_GOAL } from "../rules/terms.ts";
import type { Encounter, Member } from "./game.ts";
import { strings } from "./strings.ts";
import "./party.css";

const CROWD = 10;
const LOW_HEALTH = 0.35;

/** Floats up whatever a health has just gained or lost. */
function Change({ health }: { health: number }): ReactNode {
  const t = useTranslator();
  const [last, setLast] = useState({ health, by: 0 });
  if (last.health !== health) setLast({ health, by: health - last.health });
  if (last.by === 0) return null;
  return (
    <span key={last.health} className="strike-change" data-gain={last.by > 0} dir="ltr" aria-hidden>
      {last.by > 0 ? "+" : "−"}
      {t.number(Math.abs(last.by))}
    </span>
  );
}

function Pips({ lit, of, label }: { lit: number; of: number; label: string }): ReactNode {
  return (
    <span className="strike-pips" role="img" aria-label={label}>
      {Array.from({ length: of }, (_, index) => (
        <i key={index} data-lit={index < lit} />
      ))}
    </span>
  );
}

interface FighterProps {
  member: Member;
  encounter: Encounter;
  mostEnergy: number;
}

function Fighter({ member, encounter, mostEnergy }: FighterProps): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const { id, name, role, rank, health, fullHealth, energy, guarding, marked, revival } = member;
  const { status, leader, log } = encounter;
  const isMine = useMe().id === id;
  const isDown = health === 0;
  const recruiting = status === "recruiting";
  const deed = log.findLast(({ who }) => who === id);
  const { icon, color } = ROLE_LOOKS[role];
  return (
    <li className="strike-fighter" data-own={isMine} data-down={isDown} style={tint(color)}>
      <span className="strike-token" title={t.name("strike_role", role)}>
        <span key={deed?.number} data-deed={deed?.kind}>
          <Medallion icon={isDown ? "tombstone" : icon} size={46} dim={isDown} />
        </span>
        {guarding && <Icon name={ACTION_LOOKS.defend.icon} label={t.say("guarding")} />}
        {marked && <Icon name="crosshair" className="strike-mark" label={t.say("marked")} />}
        {recruiting && id === leader && <Icon name="crown" label={t.say("leader")} />}
        {!recruiting && <Change health={health} />}
      </span>
      <bdi title={name}>{isMine ? t.say("you") : name}</bdi>
      <span className="visually-hidden">{t.name("strike_role", role)}</span>
      {recruiting ? (
        <small className="dim">{t.name("strike_rank", rank)}</small>
      ) : (
        <>
          <ProgressBar
            value={health}
            max={fullHealth}
            label={t.say("health", { player: name })}
            color={health < fullHealth * LOW_HEALTH ? "var(--bad)" : "var(--good)"}
          />
          {isDown ? (
            <Pips
              lit={revival}
              of={REVIVE_GOAL}
              label={words.say("strike.down", { revival, goal: REVIVE_GOAL })}
            />
          ) : (
            <Pips lit={energy} of={mostEnergy} label={t.say("energy", { energy })} />
          )}
        </>
      )}
    </li>
  );
}

export function Party({ encounter, mostEnergy }: Omit<FighterProps, "member">): ReactNode {
  const t = useStrings(strings);
  const { party, status } = encounter;
  const { id: myId } = useMe();
  const isCrowd = party.length > CROWD;
  // In a crowd the later rows are out of sight, and a player must see their own health.
  const shown = [...party].sort((a, b) => (isCrowd ? +(b.id === myId) - +(a.id === myId) : 0));
  const vacant = status === "recruiting" ? Math.max(0, FULL_PARTY - party.length) : 0;
  return (
    <ul
      className="strike-party"
      data-crowd={isCrowd}
      aria-label={useTranslator().say("strike.party")}
    >
      {shown.map((member) => (
        <Fighter key={member.id} member={member} encounter={encounter} mostEnergy={mostEnergy} />
      ))}
      {Array.from({ length: vacant }, (_, index) => (
        <li key={index} className="strike-fighter dim">
          <Medallion icon="cowled" size={46} dim />
          {t.say("vacant")}
        </li>
      ))}
    </ul>
  );
}
