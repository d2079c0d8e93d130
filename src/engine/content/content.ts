import type { z } from "zod";
import type { Feature, Reaction } from "../feature.ts";
import { Refusal } from "../refusal.ts";
import type { Text } from "../text.ts";
import type { LiveOps } from "./live-ops-index.ts";
import type { Overrides } from "./overrides.ts";
import type { Condition, ParsedContent } from "./schema.ts";

type Section<Key extends keyof ParsedContent> = ParsedContent[Key][keyof ParsedContent[Key]];
type Defined<T> = Readonly<T & { id: string }>;

export type Currency = Defined<Section<"currencies">>;
export type Rarity = Defined<Section<"rarities">>;
export type Category = Defined<Section<"categories">>;
export type Stat = Defined<Section<"stats">>;
export type Slot = Defined<Section<"slots">>;
export type Item = Defined<Section<"items">>;
export type Payout = Defined<Section<"payouts">>;
export type EventFields = Section<"events">;
export type Achievement = Defined<
  Omit<Section<"achievements">, "goals" | "rewards"> & { reward: Record<string, number> }
>;
/** A board ranks a stat or, with no stat, the currency of the same id. */
export type Board = Defined<{
  name: Text;
  icon: string;
  stat?: string;
  order: "highest" | "lowest";
  subject: string;
}> &
  Readonly<Pick<Section<"leaderboards">, "every" | "until" | "prizes">>;

/** Something that a subject gains by meeting a condition. */
export interface Watcher {
  readonly prize: "achievement" | "item";
  readonly id: string;
  readonly subject: string;
  readonly condition: Condition;
}

/** Content that was checked and indexed. Every reference in it holds. */
export interface Content extends LiveOps {
  /** The features that a realm with this content runs. */
  readonly features: readonly Feature[];
  /** The features that the engine knows and the content leaves out. */
  readonly idle: readonly Feature[];
  /** The running features' reactions, by type of event. */
  readonly reactions: ReadonlyMap<string, readonly Reaction[]>;
  /** The ids of those that staff have switched off. */
  readonly closed: ReadonlySet<string>;
  /** What staff have set. The rest of the content already has these values. */
  readonly overrides: Readonly<Overrides>;
  /** The operations that are refused, by name, each with the id of its absent or closed feature. */
  readonly withheld: ReadonlyMap<string, string>;
  /** Every definition by section and id, which is what a plan compares. */
  readonly sections: Readonly<Record<string, object>>;
  readonly translations: ParsedContent["translations"];
  readonly labels: ParsedContent["labels"];
  readonly realm: ParsedContent["realm"];
  readonly simulation: ParsedContent["simulation"];
  readonly levels: ParsedContent["levels"];
  readonly rarities: ReadonlyMap<string, Rarity>;
  readonly categories: ReadonlyMap<string, Category>;
  readonly currencies: ReadonlyMap<string, Currency>;
  readonly events: ReadonlyMap<string, EventFields>;
  /** The events that the maker declared, which alone may be reported from outside. */
  readonly reportable: ReadonlySet<string>;
  readonly stats: ReadonlyMap<string, Stat>;
  readonly achievements: ReadonlyMap<string, Achievement>;
  readonly slots: ReadonlyMap<string, Slot>;
  readonly items: ReadonlyMap<string, Item>;
  readonly boards: ReadonlyMap<string, Board>;
  readonly settings: ReadonlyMap<string, unknown>;
  /** The stats that each event feeds. */
  readonly statsOn: ReadonlyMap<string, readonly Stat[]>;
  readonly payoutsOn: ReadonlyMap<string, readonly Payout[]>;
  /** The achievements of each collection that can still be earned. */
  readonly collections: ReadonlyMap<string, readonly Achievement[]>;
  /** What waits on each input: `stat:`, `balance:`, `event:` or `collection:`, and its id. */
  readonly watchers: ReadonlyMap<string, readonly Watcher[]>;
  /** The name of everything that is not hidden, under keys such as `item.picture7`. */
  readonly names: ReadonlyMap<string, Text>;
}

/** A feature's own figures. The content's `settings.<id>` overrides any part of the defaults. */
export interface Settings<T = unknown> {
  readonly id: string;
  readonly schema: z.ZodType<T>;
  readonly defaults: unknown;
  /** The keys that are the operator's alone: the content file sets them, and no realm's staff. */
  readonly fileOnly?: readonly string[];
  /** The names that the settings hold, under keys such as `animal.fox`. */
  names?(settings: T): Record<string, Text>;
  /**
   * Why figures that the code can run would ruin a game, if they would. Staff cannot set them
   * so. A content file can, for the simulator to try, and `check` warns of it.
   */
  danger?(settings: T, content: Content): string | undefined;
}

export const defineSettings = <S extends z.ZodType>(
  settings: Settings<z.output<S>> & { schema: S; defaults: z.input<S> },
): Settings<z.output<S>> => settings;

export function settingsOf<T>(content: Content, { id }: Settings<T>): T {
  if (!content.settings.has(id)) throw new Error(`No loaded feature has the settings "${id}"`);
  return content.settings.get(id) as T;
}

export const isRunning = ({ features }: Content, feature: string): boolean =>
  features.some(({ id }) => id === feature);

/** Refuses an operation of a feature that the content does not run. */
export function checkRuns({ withheld, closed }: Content, operation: string): void {
  const id = withheld.get(operation);
  if (id === undefined) return;
  throw new Refusal(closed.has(id) ? "feature_off" : "unknown_feature", { id });
}

/** The features that players are offered. */
export const openFeatures = <F extends Feature>({ closed }: Content, features: readonly F[]): F[] =>
  features.filter(({ id }) => !closed.has(id));

/** The dangers of the features' figures, by the id of their settings. */
export const dangersOf = (content: Content): Map<string, string> =>
  new Map(
    content.features.flatMap(({ settings }) => {
      const danger = settings?.danger?.(settingsOf(content, settings), content);
      return settings && danger ? [[settings.id, danger] as const] : [];
    }),
  );

/** Looks up an id that came from outside, or refuses with `unknown_<what>`. */
export function find<T>(table: ReadonlyMap<string, T>, what: string, id: string): T {
  const found = table.get(id);
  if (found === undefined) throw new Refusal(`unknown_${what}`, { id });
  return found;
}
