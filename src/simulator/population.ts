import { chance, PLAYER_KINDS, playerKey } from "../engine/index.ts";
import type { PlayerKind, Random, Simulation } from "../engine/index.ts";
import type { Habit, SimulatedPlayer } from "guildhall/sdk";

export interface Player extends SimulatedPlayer {
  /** How much they like each game. */
  readonly taste: ReadonlyMap<Habit, number>;
  lastSeenOn: number;
}

/** Exactly in proportion, so that a small population has its grinders too. */
function kindAt(place: number, size: number, kinds: Simulation["players"]): PlayerKind {
  const total = PLAYER_KINDS.reduce((sum, kind) => sum + kinds[kind].share, 0);
  let rest = ((place + 0.5) / size) * total;
  return PLAYER_KINDS.find((kind) => (rest -= kinds[kind].share) < 0) ?? "casual";
}

export function populate(
  size: number,
  simulation: Simulation,
  games: readonly Habit[],
  random: Random,
): Player[] {
  return Array.from({ length: size }, (_, place) => ({
    id: `p${place}`,
    key: playerKey(`p${place}`),
    kind: kindAt(place, size, simulation.players),
    // Cubing gives most players a clear favourite.
    taste: new Map(games.map((game) => [game, 0.02 + random() ** 3])),
    flair: random(),
    highRoller: chance(random, simulation.highRollers),
    leads: new Map(),
    lastSeenOn: 0,
  }));
}
