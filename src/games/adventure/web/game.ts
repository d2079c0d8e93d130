import { createContext, use } from "react";
import { useRarities, type Reply } from "guildhall/web";
import type { Build } from "../rules/tactics.ts";

export const ALMANAC = "GET /v1/adventure";
export const STATE = "GET /v1/players/{id}/adventure";

/** Options for a command that changes the player's adventure. */
export const CHANGES = { stale: [STATE] } as const;

/** The same for one whose outcome is shown by an animation first. */
export const SURPRISES = { ...CHANGES, hold: true } as const;

export type State = Reply<typeof STATE>;
export type Almanac = Reply<typeof ALMANAC>;
export type Haul = NonNullable<State["dungeon"]["run"]>["loot"];

export const GameContext = createContext<{ state: State; almanac: Almanac } | undefined>(undefined);

export interface Art {
  name: string;
  icon: string;
  rarity: string;
  color: string;
}

interface Game {
  state: State;
  almanac: Almanac;
  animalArt: (id: string) => Art;
  weaponArt: (id: string) => Art;
  buildOf: (animal: string) => Build;
}

export function useGame(): Game {
  const game = use(GameContext);
  const rarityOf = useRarities();
  if (!game) throw new Error("useGame was called outside the Adventure page");
  const artIn =
    (entries: readonly (Omit<Art, "color"> & { id: string })[]) =>
    (id: string): Art => {
      const found = entries.find((entry) => entry.id === id);
      const { name, icon, rarity } = found ?? { name: id, icon: "paw-print", rarity: "common" };
      return { name, icon, rarity, color: rarityOf(rarity).color };
    };
  const { animals, weapons } = game.almanac;
  const buildOf = (animal: string): Build =>
    animals.find(({ id }) => id === animal)?.build ?? "even";
  return { ...game, animalArt: artIn(animals), weaponArt: artIn(weapons), buildOf };
}
