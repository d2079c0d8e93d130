import type { CSSProperties, ReactNode } from "react";
import { Icon, tint } from "guildhall/web";
import { useGame } from "../game.ts";
import { lookOf } from "./looks.ts";
import { HABITATS, type Habitat } from "./places.ts";
import { Scenery } from "./Scenery.tsx";

export function useHabitat(): (animal: string) => Habitat {
  const { animalArt } = useGame();
  return (animal) => lookOf(animal, animalArt(animal).color)[0];
}

/** An animal in its own coat. It is as large as the text around it. */
export function Creature({ animal }: { animal: string }): ReactNode {
  const { icon, color } = useGame().animalArt(animal);
  const [, top, bottom] = lookOf(animal, color);
  return (
    <span
      className="wild-creature"
      style={{ "--coat": `${top} 15%, ${bottom} 80%` } as CSSProperties}
    >
      <Icon name={icon} />
    </span>
  );
}

/** From these places among the rarities, a portrait has rays, and then foil as well. */
const FINISH_FROM = { rays: 2, foil: 4 };

/** An animal in its habitat, framed by its rarity. One that is `unknown` is a shadow. */
export function Portrait({ animal, unknown }: { animal: string; unknown?: boolean }): ReactNode {
  const { animalArt, almanac } = useGame();
  const habitatOf = useHabitat();
  const { rarity, color } = animalArt(animal);
  const rank = unknown ? 0 : almanac.rarities.findIndex(({ id }) => id === rarity);
  return (
    <span
      className="wild-portrait"
      style={tint(color)}
      data-unknown={unknown}
      data-rays={rank >= FINISH_FROM.rays}
      data-foil={rank >= FINISH_FROM.foil}
    >
      <Scenery place={HABITATS[habitatOf(animal)]} still />
      <Creature animal={animal} />
    </span>
  );
}
