// A realm's content as the kernel runs it: its definitions, and the features that run on them.
import type { z } from "zod";
import { Refusal } from "../../common/refusal.ts";
import type { Definitions, SettingsDefinition } from "../content/definitions.ts";
import { pathOf, type Overrides } from "../content/overrides.ts";
import { Scalar } from "../content/parts.ts";
import { valueAt } from "../content/trees.ts";
import type { Listing, StoredType } from "../ledger/storage/documents.ts";
import type { Feature, Reaction } from "./feature.ts";

export interface Content extends Definitions {
  /** The features that a realm with this content runs. */
  readonly features: readonly Feature[];
  /** The features that the engine knows and the content leaves out. */
  readonly idle: readonly Feature[];
  /** The ids of the features that the realm runs and this program has not loaded. */
  readonly missing: readonly string[];
  /** The kinds of players' documents that removed plugins left behind. */
  readonly orphanedDocuments: readonly string[];
  /** The running features' reactions, by type of event. */
  readonly reactions: ReadonlyMap<string, readonly Reaction[]>;
  /** The ids of those that staff have switched off. */
  readonly closed: ReadonlySet<string>;
  /** The operations that are refused, by name, each with the id of its absent or closed feature. */
  readonly withheld: ReadonlyMap<string, string>;
}

export interface Settings<T = unknown> extends SettingsDefinition<T> {
  /** The id of the settings under whose heading the console shows these. */
  readonly group?: string;
  /**
   * The main settings' names in the console, by key, with `*` for a table's row. `{rarity}` or any
   * other kind of content becomes the row's name. The rest are named after their keys.
   */
  readonly labels?: Readonly<Record<string, string | { en: string; fa?: string }>>;
  /**
   * Why values that the code can run would ruin a game, if they would. Staff cannot set them
   * so. A content file can, for the simulator to try, and `check` warns of it.
   */
  danger?(settings: T, content: Content): string | undefined;
}

export const defineSettings = <S extends z.ZodType>(
  settings: Settings<z.output<S>> & { schema: S; defaults: z.input<S> },
): Settings<z.output<S>> => settings;

const displaced = new WeakMap<readonly Feature[], ReadonlyMap<unknown, string>>();

/** By schema, the ids of the built-in settings that gave their usual ones up to a program. */
function displacedIn(features: readonly Feature[]): ReadonlyMap<unknown, string> {
  let ids = displaced.get(features);
  if (!ids) {
    const all = features.flatMap(({ settings }) => settings ?? []);
    const moved = all.filter(({ id }) => id.startsWith("built_in_"));
    displaced.set(features, (ids = new Map(moved.map(({ schema, id }) => [schema, id]))));
  }
  return ids;
}

export function settingsOf<T>(content: Content, settings: Settings<T>): T {
  const id = displacedIn(content.features).get(settings.schema) ?? settings.id;
  if (!content.settings.has(id)) throw new Error(`No loaded feature has the settings "${id}"`);
  return content.settings.get(id) as T;
}

/** A kind of document that a feature stores. Its lists may depend on the realm's content. */
export interface DocumentType<T = unknown> extends Omit<StoredType<T>, "overflow"> {
  listings?(value: T, id: string, content: Content): Listing[];
}

export const defineDocument = <T>(type: DocumentType<T>): DocumentType<T> => type;

export const isRunning = ({ features }: Content, feature: string): boolean =>
  features.some(({ id }) => id === feature);

/** Refuses an operation of a feature that the content does not run. */
export function checkRuns({ withheld, closed }: Content, operation: string): void {
  const id = withheld.get(operation);
  if (id === undefined) return;
  throw new Refusal(closed.has(id) ? "feature_off" : "unknown_feature", { id });
}

/** What a key is set to in some content. */
export function valueOf({ sections, closed }: Content, key: string): Overrides[string] {
  const path = pathOf(key);
  if (path[0] === "features") return !closed.has(path[1] ?? "");
  return Scalar.safeParse(valueAt(sections, path)).data ?? null;
}

/** The features that players are offered. */
export const openFeatures = <F extends Feature>(content: Content, features: readonly F[]): F[] =>
  features.filter((each) => !content.closed.has(each.id) && (each.isUsed?.(content) ?? true));

/** The dangers of the features' settings, by the id of their settings. */
export const dangersOf = (content: Content): Map<string, string> =>
  new Map(
    content.features.flatMap(({ settings }) => {
      const danger = settings?.danger?.(settingsOf(content, settings), content);
      return settings && danger ? [[settings.id, danger] as const] : [];
    }),
  );

/** For work that every feature must take part in. */
export function requireAllFeatures({ missing: [id] }: Content): void {
  if (id !== undefined) throw new Refusal("unknown_plugin", { id });
}
