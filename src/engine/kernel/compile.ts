// Compiles the features and a maker's content into what a realm runs.
import { LRUCache } from "lru-cache";
import { Refusal } from "../../common/refusal.ts";
import { compileDefinitions } from "../content/compile.ts";
import { pathOf, withOverrides, type Overrides } from "../content/overrides.ts";
import { ContentError, type ContentProblem } from "../content/problems.ts";
import { findMisuses, missingFrom, sourceOf } from "../content/source.ts";
import type { PluginRecord, Source } from "../content/source.ts";
import { checkLabels, checkTranslations } from "../content/translations.ts";
import { tuneDefinitions } from "../content/tuning.ts";
import type { Content } from "./content.ts";
import { withCurrencyNames } from "./currency-names.ts";
import { allowedWhenDisabled, type Feature, type Reaction } from "./feature.ts";

/** Takes the place of a plugin that is not loaded, so that no event passes without its reaction. */
function placeholderFor(id: string, { plugins }: Source): Feature {
  const types = plugins?.[id]?.reactsTo ?? [];
  const refuse = (): never => {
    throw new Refusal("unknown_plugin", { id });
  };
  return { id, reactions: Object.fromEntries(types.map((type) => [type, refuse])) };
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
): Content => finish(compileAsIs(known, rewritten(known, source), misuses));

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
  if (!definitions) return finish(compileAsIs(known, tuned));
  const closed = closedBy(features, overrides);
  const switches = closed.size > 0 && { closed, withheld: listWithheld(features, idle, closed) };
  return finish({ ...plain.content, ...definitions, ...switches });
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

/** Lets each feature check the content, and puts renamed currencies into its texts. */
function finish(content: Content): Content {
  const objections = content.features.flatMap((feature) => feature.check?.(content) ?? []);
  if (objections.length > 0) throw new ContentError(objections);
  const finished = withCurrencyNames(content);
  unrenamed.set(finished, content);
  return finished;
}
