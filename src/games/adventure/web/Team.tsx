import { useState, type ReactNode } from "react";
import { Button, Dialog, Icon, LinkButton, Medallion, Panel, playSound } from "guildhall/web";
import { ProgressBar, RarityTag, tint, useCommand, useStrings } from "guildhall/web";
import { STATS, type Stats } from "../rules/fight.ts";
import { Portrait } from "./art/Creature.tsx";
import { EffectList } from "./Armoury.tsx";
import { Figure } from "./Finds.tsx";
import { CHANGES, useGame, type Art, type State } from "./game.ts";
import { strings } from "./strings.ts";

const STAT_ICONS = { health: "hearts", attack: "gladius", defence: "shield", speed: "sprint" };

export function StatList({ stats }: { stats: Stats }): ReactNode {
  const t = useStrings(strings);
  return (
    <div className="adventure-stats">
      {STATS.map((stat) => (
        <Figure
          key={stat}
          icon={STAT_ICONS[stat]}
          label={t.say(stat)}
          value={t.number(stats[stat])}
        />
      ))}
    </div>
  );
}

/** Shown only while the player could field a stronger team. */
export function BestTeamButton(): ReactNode {
  const t = useStrings(strings);
  const { strength, bestStrength } = useGame().state;
  const pick = useCommand("POST /v1/players/{id}/best-team", CHANGES);
  if (bestStrength <= strength) return null;
  return (
    <Button
      icon="muscle-up"
      pending={pick.pending}
      onClick={async () => (await pick.send({})) && playSound("win")}
    >
      {t.say("bestTeam", { gain: bestStrength - strength })}
    </Button>
  );
}

interface Choosing {
  place: number;
  what: "animal" | "weapon";
}

function Picker({ place, what, onClose }: Choosing & { onClose: () => void }): ReactNode {
  const t = useStrings(strings);
  const { state, almanac, animalArt, weaponArt } = useGame();
  const set = useCommand("PUT /v1/players/{id}/team/{place}", CHANGES);
  const choice = (id: string | null, art: Omit<Art, "rarity">, note?: ReactNode): ReactNode => (
    <button
      key={id}
      className="adventure-card team-choice"
      style={tint(art.color)}
      aria-pressed={state.team[place - 1]?.[what] === id}
      onClick={() => void set.send({ place, [what]: id }).then((reply) => reply && onClose())}
    >
      {what === "animal" && id ? (
        <Portrait animal={id} />
      ) : (
        <Medallion icon={art.icon} color={art.color} size={48} />
      )}
      <span>
        <strong>{art.name}</strong>
        {note}
      </span>
    </button>
  );

  if (what === "animal") {
    const held = state.zoo.filter(({ count }) => count > 0).sort((a, b) => b.strength - a.strength);
    return (
      <Dialog title={t.say("chooseAnimal")} icon="paw-print" onClose={onClose}>
        {held.map(({ animal, level, strength }) =>
          choice(animal, animalArt(animal), <small>{t.say("rating", { level, strength })}</small>),
        )}
      </Dialog>
    );
  }
  const owned = almanac.weapons.filter(({ id }) => state.weapons.includes(id)).reverse();
  return (
    <Dialog title={t.say("chooseWeapon")} icon="anvil" onClose={onClose}>
      {owned.map(({ id, effects }) => choice(id, weaponArt(id), <EffectList effects={effects} />))}
      {choice(null, { name: t.say("unarmed"), icon: "paw", color: "var(--text-dim)" })}
      <LinkButton href="/adventure/armoury" icon="anvil">
        {t.say("toArmoury")}
      </LinkButton>
    </Dialog>
  );
}

interface MemberProps {
  member: State["team"][number];
  onChoose: (what: Choosing["what"]) => void;
}

function Member({ member, onChoose }: MemberProps): ReactNode {
  const t = useStrings(strings);
  const { animalArt, weaponArt } = useGame();
  const { name, color, rarity } = animalArt(member.animal);
  const weapon = member.weapon === null ? undefined : weaponArt(member.weapon);
  const level = t.say("level", { level: member.level });
  return (
    <li className="adventure-card team-member" style={tint(color)}>
      <Portrait animal={member.animal} />
      <h2>{name}</h2>
      <span className="row">
        <RarityTag rarity={rarity} /> <strong>{level}</strong>
      </span>
      <ProgressBar
        value={member.xpNeeded ? member.xp / member.xpNeeded : 1}
        label={level}
        color={color}
      />
      <StatList stats={member} />
      <button className="team-weapon team-choice" onClick={() => onChoose("weapon")}>
        <Icon name={weapon?.icon ?? "gladius"} color={weapon?.color} size={32} />
        <span>
          <strong>{weapon?.name ?? t.say("chooseWeapon")}</strong>
          <EffectList effects={member.effects} />
        </span>
      </button>
      <Button size="small" icon="cycle" onClick={() => onChoose("animal")}>
        {t.say("replace", { animal: member.animal })}
      </Button>
    </li>
  );
}

export function Team(): ReactNode {
  const t = useStrings(strings);
  const { team, strength } = useGame().state;
  const [choosing, setChoosing] = useState<Choosing>();
  return (
    <>
      <Panel className="row adventure-summary">
        <Figure icon="muscle-up" label={t.say("strength")} value={t.number(strength)} />
        <BestTeamButton />
      </Panel>
      <ol className="team-members">
        {team.map((member, index) => (
          <Member
            key={index}
            member={member}
            onChoose={(what) => setChoosing({ place: index + 1, what })}
          />
        ))}
      </ol>
      {choosing && <Picker {...choosing} onClose={() => setChoosing(undefined)} />}
    </>
  );
}
