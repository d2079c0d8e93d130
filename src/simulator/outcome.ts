import type { GameReturn } from "guildhall/sdk";
import type { PlayerKind, Simulation } from "../engine/index.ts";

export interface Scale {
  players: number;
  days: number;
  seed: number;
}

/** What entered or left players' and groups' hands for one cause. */
export interface Flow {
  name: string;
  amount: number;
}

/** Each series has the opening state, and then the end of each day. */
export interface CurrencyOutcome {
  id: string;
  name: string;
  sources: Flow[];
  sinks: Flow[];
  /** What players and groups hold. */
  supply: number[];
  /** Among players: 0 when all hold the same, and near 1 when one holds it all. */
  gini: number[];
  /** The share that the richest tenth of players hold at the end. */
  richestTenth: number;
  medianBalance: Record<PlayerKind, number | null>;
}

export interface VaultOutcome {
  opening: number;
  /** The opening balance, and then the least that was free during each day. */
  lowestFree: number[];
  jackpot: number[];
  refusedWagers: number;
}

/** An item to afford or earn, or an achievement to unlock. Days count from 1. */
export interface Goal {
  id: string;
  name: string;
  group: string;
  /** An item's prices, or whom a goal is for when it is not for every player. */
  detail: string;
  reachedBy: number;
  firstDay: number | null;
  /** The day by which half of each kind had reached it. */
  medianDay: Record<PlayerKind, number | null>;
  /** When nobody reached it: how near the nearest came, from 0 to 1. */
  nearest?: number;
}

/** Something that new players reach. Minutes count from joining. */
export interface Milestone {
  name: string;
  reachedBy: number;
  /** The minute by which half had reached it. */
  medianMinute: number | null;
  lastMinute: number | null;
}

/** How the first quarter of an hour went for new players of one game. */
export interface OpeningOutcome {
  game: string;
  players: number;
  milestones: Milestone[];
}

export interface Finding {
  level: "warning" | "note";
  text: string;
}

/** All that one run found. The same content and scale always give the same. */
export interface Outcome extends Scale {
  /** The content file, or that there was none. */
  label: string;
  population: Record<PlayerKind, Simulation["players"][PlayerKind] & { count: number }>;
  commands: number;
  events: EventOutcome[];
  /** By code, how often the rules said no. */
  refusals: Record<string, number>;
  currencies: CurrencyOutcome[];
  vault: VaultOutcome | null;
  returns: GameReturn[];
  openings: OpeningOutcome[];
  items: Goal[];
  achievements: Goal[];
  findings: Finding[];
}

/** What became of the events of one type that players meant to send. */
export interface EventOutcome {
  type: string;
  sent: number;
  /** Those that were refused, as for their cost, with the rest of the same visit. */
  refused: number;
  /** The cooldown left no time for them. */
  late: number;
}
