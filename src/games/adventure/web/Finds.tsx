import type { CSSProperties, ReactNode } from "react";
import { Icon, Medallion, RarityTag, Tag, tint, useStrings } from "guildhall/web";
import { useGame, type Art, type Haul } from "./game.ts";
import { strings } from "./strings.ts";

function Find({ art, fresh, order }: { art: Art; fresh?: boolean; order: number }): ReactNode {
  const t = useStrings(strings);
  const style = { ...tint(art.color), "--order": order } as CSSProperties;
  return (
    <li className="adventure-card adventure-find" style={style}>
      <Medallion icon={art.icon} color={art.color} size={56} />
      <strong>{art.name}</strong>
      {art.rarity && <RarityTag rarity={art.rarity} />}
      {fresh && (
        <span className="adventure-corner">
          <Tag color="var(--good)">{t.say("new")}</Tag>
        </span>
      )}
    </li>
  );
}

/** Loot, dealt out one card after another. */
export function Finds({ haul }: { haul: Haul }): ReactNode {
  const t = useStrings(strings);
  const { animalArt, weaponArt } = useGame();
  const name = t.money(haul.coins, "coins");
  const coins = { name, icon: "coins-pile", rarity: "", color: "var(--gold)" };
  const finds = [
    ...(haul.coins > 0 ? [{ art: coins }] : []),
    ...haul.animals.map(({ animal, first }) => ({ art: animalArt(animal), fresh: first })),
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
