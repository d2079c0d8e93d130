// A realm's content as the kernel runs it: its definitions, and the features that run on them.
import { LRUCache } from "lru-cache";
import type { z } from "zod";
import { Refusal } from "../../common/refusal.ts";
import { compileDefinitions } from "../content/compile.ts";
import type { Definitions, SettingsDefinition } from "../content/definitions.ts";
import { pathOf, withOverrides, type Overrides } from "../content/overrides.ts";
import { Scalar } from "../content/parts.ts";
import { ContentError, type ContentProblem } from "../content/problems.ts";
import { findMisuses, missingFrom, sourceOf } from "../content/source.ts";
import type { PluginRecord, Source } from "../content/source.ts";
import { checkLabels, checkTranslations } from "../content/translations.ts";
import { valueAt } from "../content/trees.ts";
import { tuneDefinitions } from "../content/tuning.ts";
import type { Listing, StoredType } from "../ledger/storage/documents.ts";
import { withCurrencyNames } from "./currency-names.ts";
import { allowedWhenDisabled, type Feature, type Reaction } from "./feature.ts";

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

const refuseFor = (id: string) => (): never => {
  throw new Refusal("unknown_plugin", { id });
};

/** For work that every feature must take part in. */
export function requireAllFeatures({ missing: [id] }: Content): void {
  if (id !== undefined) refuseFor(id)();
}

/** Takes the place of a plugin that is not loaded, so that no event passes without its reaction. */
function placeholderFor(id: string, { plugins }: Source): Feature {
  const types = plugins?.[id]?.reactsTo ?? [];
  return { id, reactions: Object.fromEntries(types.map((type) => [type, refuseFor(id)])) };
}

function withPluginRecords(source: Source, features: readonly Feature[]): Source {
  const recordOf = (feature: Feature): PluginRecord => ({
    // A build that lacks a built-in game must still run its realms.
    reactsTo: Object.keys((!feature.builtIn && feature.reactions) || {}),
    documents: [feature.privacy?.own, feature.privacy?.handled]
      .flat()
      .flatMap((type) => type?.kind ?? []),
    operations: allowedWhenDisabled(feature) && feature.operations?.map(({ name }) => name),
  });
  const running = features.filter(
    ({ id, builtIn, optional }) => (!builtIn || optional) && source.features.includes(id),
  );
  if (running.length === 0) return source;
  return { ...source, plugins: Object.fromEntries(running.map((f) => [f.id, recordOf(f)])) };
}

function listReactions(features: readonly Feature[]): Map<string, Reaction[]> {
  const reactions = new Map<string, Reaction[]>();
  for (const [type, reaction] of features.flatMap((f) => Object.entries(f.reactions ?? {}))) {
    reactions.set(type, [...(reactions.get(type) ?? []), reaction]);
  }
  return reactions;
}

/** The features that staff switched off, and those with a switch that need one of them. */
function closedBy(features: readonly Feature[], overrides: Overrides): Set<string> {
  const isClosed = (feature: Feature): boolean =>
    allowedWhenDisabled(feature) !== undefined &&
    (overrides[`features.${feature.id}`] === false ||
      features.some((other) => feature.needs?.includes(other.id) && isClosed(other)));
  return new Set(features.filter(isClosed).map(({ id }) => id));
}

/** The operations with which a player begins something in a feature. */
const entryPointsOf = (feature: Feature): Feature["operations"] =>
  feature.operations
    ?.filter(({ access }) => access === "self" || access === "member")
    .filter(({ kind, route }) => kind !== "query" && !route?.startsWith("GET "))
    .filter((operation) => !allowedWhenDisabled(feature)?.includes(operation));

/**
 * Checks and indexes the features' content, with a maker's own laid over it.
 * @throws ContentError naming each field that is wrong.
 */
export const compileContent = (features: readonly Feature[], own: unknown = {}): Content =>
  compileOwn(features, own).content;

export function compileOwn(
  features: readonly Feature[],
  own: unknown,
): { source: Source; content: Content } {
  const source = withPluginRecords(sourceOf(features, own), features);
  const misuses = [
    ...findMisuses(features, source),
    ...checkTranslations(features, source.own),
    ...checkLabels(source.own),
  ];
  return { source, content: compileSource(features, source, misuses) };
}

/** The source as its features' `rewriteContent` hooks leave it. */
function rewritten(known: readonly Feature[], source: Source): Source {
  const features = known.filter(({ id }) => source.features.includes(id));
  const merged = features.reduce(
    (tree, each) => each.rewriteContent?.({ features, own: source.own, merged: tree }) ?? tree,
    source.merged,
  );
  return { ...source, merged };
}

export const compileSource = (
  known: readonly Feature[],
  source: Source,
  misuses: ContentProblem[] = [],
): Content => checked(compileAsIs(known, rewritten(known, source), misuses));

function compileAsIs(
  known: readonly Feature[],
  source: Source,
  misuses: ContentProblem[] = [],
): Content {
  const features = known.filter(({ id }) => source.features.includes(id));
  const idle = known.filter((feature) => !features.includes(feature));
  const definitions = compileDefinitions(features, source, misuses);
  const closed = closedBy(features, definitions.overrides);
  const missing = missingFrom(known, source);
  return {
    ...definitions,
    features,
    idle,
    missing,
    orphanedDocuments: source.kept?.documents ?? [],
    reactions: listReactions([...features, ...missing.map((id) => placeholderFor(id, source))]),
    closed,
    withheld: listWithheld(features, idle, closed),
  };
}

interface Variant {
  source: Source;
  content: Content;
}

const variants = new WeakMap<Content, LRUCache<string, Variant>>();
/** By finished content, what it was before currencies were renamed in its texts. */
const unrenamed = new WeakMap<Content, Content>();

/** `base` under the overrides that make a feature rewrite it. Realms that agree on those share it. */
function variantOf(
  known: readonly Feature[],
  base: Content,
  source: Source,
  overrides: Overrides,
): Variant {
  const ids = base.features.flatMap(
    (each) => ("rewriteContent" in each && each.settings?.id) || [],
  );
  const rewriting = Object.entries(overrides).filter(([key]) => ids.includes(pathOf(key)[1] ?? ""));
  const cache = variants.get(base) ?? new LRUCache<string, Variant>({ max: 16 });
  variants.set(base, cache);
  const name = JSON.stringify(rewriting.sort());
  let variant = cache.get(name);
  if (!variant) {
    const changed = rewritten(known, withOverrides(source, Object.fromEntries(rewriting)));
    const content = rewriting.length > 0 ? compileAsIs(known, changed) : unrenamed.get(base);
    cache.set(name, (variant = { source: changed, content: content ?? base }));
  }
  return variant;
}

/**
 * The content of a source under overrides. It shares all that they leave alone with `base`, which was
 * compiled from that source.
 * @throws ContentError when they make it unsound.
 */
export function tuneContent(
  known: readonly Feature[],
  base: Content,
  source: Source,
  overrides: Overrides,
): Content {
  const { features, idle } = base;
  const plain = variantOf(known, base, source, overrides);
  const tuned = withOverrides(plain.source, overrides);
  const definitions = tuneDefinitions(features, plain.content, plain.source, tuned);
  if (!definitions) return checked(compileAsIs(known, tuned));
  const closed = closedBy(features, overrides);
  const switches = closed.size > 0 && { closed, withheld: listWithheld(features, idle, closed) };
  return checked({ ...plain.content, ...definitions, ...switches });
}

function listWithheld(
  features: readonly Feature[],
  idle: readonly Feature[],
  closed: ReadonlySet<string>,
): Map<string, string> {
  const withheld = new Map<string, string>();
  for (const feature of [...idle, ...features.filter(({ id }) => closed.has(id))]) {
    const refused = idle.includes(feature) ? feature.operations : entryPointsOf(feature);
    for (const { name } of refused ?? []) withheld.set(name, feature.id);
  }
  return withheld;
}

function checked(content: Content): Content {
  const objections = content.features.flatMap((feature) => feature.check?.(content) ?? []);
  if (objections.length > 0) throw new ContentError(objections);
  const finished = withCurrencyNames(content);
  unrenamed.set(finished, content);
  return finished;
}
