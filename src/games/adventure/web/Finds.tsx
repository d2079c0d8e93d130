import type { CSSProperties, ReactNode } from "react";
import { Icon, Medallion, ProgressBar, RarityTag, Tag, tint, useStrings } from "guildhall/web";
import { Portrait } from "./art/Creature.tsx";
import { useGame, type Art, type Haul } from "./game.ts";
import { strings } from "./strings.ts";

type Grown = NonNullable<Haul["animals"][number]["growth"]>;

/** What a duplicate did for its kind. */
export function Growth({ xp, level, levelledUp, into, needed }: Grown): ReactNode {
  const t = useStrings(strings);
  const label = t.say(levelledUp ? "grewUp" : "grew", { xp, level });
  return (
    <span className="adventure-growth" data-up={levelledUp}>
      <small aria-hidden>{label}</small>
      <ProgressBar value={levelledUp ? 1 : into / needed} label={label} color="var(--good)" />
    </span>
  );
}

interface FindProps {
  art: Art;
  animal?: string;
  fresh?: boolean;
  growth?: Grown | null;
}

function Find({ art, animal, fresh, growth, order }: FindProps & { order: number }): ReactNode {
  const t = useStrings(strings);
  const style = { ...tint(art.color), "--order": order } as CSSProperties;
  return (
    <li className="adventure-card adventure-find" style={style}>
      {animal ? (
        <Portrait animal={animal} />
      ) : (
        <Medallion icon={art.icon} color={art.color} size={72} />
      )}
      <strong>{art.name}</strong>
      {art.rarity && <RarityTag rarity={art.rarity} />}
      {growth && <Growth {...growth} />}
      {fresh && (
        <span className="adventure-corner">
          <Tag color="var(--good)">{t.say("new")}</Tag>
        </span>
      )}
    </li>
  );
}

/** Loot, turned up one card after another. */
export function Finds({ haul }: { haul: Haul }): ReactNode {
  const t = useStrings(strings);
  const { animalArt, weaponArt } = useGame();
  const name = t.money(haul.coins, "coins");
  const coins = { name, icon: "coins-pile", rarity: "", color: "var(--gold)" };
  const finds: FindProps[] = [
    ...(haul.coins > 0 ? [{ art: coins }] : []),
    ...haul.animals.map(({ animal, first, growth }) => ({
      art: animalArt(animal),
      animal,
      fresh: first,
      growth,
    })),
    ...haul.weapons.map((weapon) => ({ art: weaponArt(weapon), fresh: true })),
  ];
  return (
    <ul className="adventure-finds">
      {finds.map((find, order) => (
        <Find key={order} order={order} {...find} />
      ))}
    </ul>
  );
}

export function Figure(props: { icon: string; label: string; value: ReactNode }): ReactNode {
  return (
    <span className="adventure-figure">
      <Icon name={props.icon} />
      <span className="dim">{props.label}</span>
      <strong>{props.value}</strong>
    </span>
  );
}
