import type { Tree } from "./trees.ts";
import type { z } from "zod";
import { Refusal } from "../../common/refusal.ts";
import type { Strings, Text } from "../../common/text.ts";
import type { Bundle } from "./bundles.ts";
import type { Economy } from "./economy-index.ts";
import type { EventFields } from "./events.ts";
import type { LiveOps } from "./live-ops-index.ts";
import type { Overrides } from "./overrides.ts";
import type { Condition, ContentSource, ParsedContent } from "./schema.ts";

type Section<Key extends keyof ParsedContent> = ParsedContent[Key][keyof ParsedContent[Key]];
type Defined<T> = Readonly<T & { id: string }>;

/** Beside a definition's `gives`, which is its whole reward: the fixed amounts of currency in that. */
type Money = Record<string, number>;

export type Currency = Defined<Section<"currencies">>;
export type Rarity = Defined<Section<"rarities">>;
export type Category = Defined<Section<"categories">>;
export type Stat = Defined<Section<"stats">>;
export type Slot = Defined<Section<"slots">>;
export type Item = Defined<Section<"items">>;
export type Payout = Defined<Omit<Section<"payouts">, "pay"> & { pay: Money; gives: Bundle }>;
export type { EventFields };
export type Achievement = Defined<
  Omit<Section<"achievements">, "goals" | "reward" | "rewards"> & { reward: Money; gives: Bundle }
>;
/** A board ranks a stat or, with no stat, the currency of the same id. */
export type Board = Defined<{
  name: Text;
  icon: string;
  stat?: string;
  order: "highest" | "lowest";
  subject: string;
  prizes?: Money[];
  /** By place. */
  gives?: Bundle[];
}> &
  Readonly<Pick<Section<"leaderboards">, "every" | "until">>;

/** Something that a subject gains by meeting a condition. */
export interface Watcher {
  readonly prize: "achievement" | "item";
  readonly id: string;
  readonly subject: string;
  readonly condition: Condition;
}

/** What a realm defines, checked and indexed. Every reference in it holds. */
export interface Definitions extends LiveOps, Economy {
  /** What staff have set. The rest of the content already has these values. */
  readonly overrides: Readonly<Overrides>;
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

/** A feature's settings. The content's `settings.<id>` overrides any part of the defaults. */
export interface SettingsDefinition<T = unknown> {
  readonly id: string;
  readonly schema: z.ZodType<T>;
  readonly defaults: unknown;
  /** The keys that are the operator's alone: the content file sets them, and no realm's staff. */
  readonly fileOnly?: readonly string[];
  /** The names that the settings hold, under keys such as `animal.fox`. */
  names?(settings: T): Record<string, Text>;
}

/** The part of a feature from which a realm's definitions are compiled. */
export interface ContentProvider {
  readonly id: string;
  /** The features that must be loaded too. */
  readonly needs?: readonly string[];
  /** It runs only where the content's `features` is left out, names it, or names what needs it. */
  readonly optional?: boolean;
  /** The features that come along when the content names this one. */
  readonly includes?: readonly string[];
  /** @deprecated Use `includes`. */
  readonly brings?: readonly string[];
  readonly content?: ContentSource;
  /**
   * Content that depends on the rest, which the maker's is then laid over. `declared` is the
   * features', `own` the maker's, and `merged` the two together. None has been checked yet.
   */
  deriveContent?(given: { declared: Tree; own: Tree; merged: Tree }): ContentSource;
  /**
   * Rewrites the merged content, if its own settings ask for that. Unlike `deriveContent`, it sees
   * the values that staff have given those, so it must change no stat or goal and remove no id.
   */
  rewriteContent?(given: { features: readonly ContentProvider[]; own: Tree; merged: Tree }): Tree;
  readonly settings?: SettingsDefinition;
  /** A message that another language lacks is said in English. */
  readonly strings?: Strings;
}

/** Looks up an id that came from outside, or refuses with `unknown_<what>`. */
export function find<T>(table: ReadonlyMap<string, T>, what: string, id: string): T {
  const found = table.get(id);
  if (found === undefined) throw new Refusal(`unknown_${what}`, { id });
  return found;
}
