import type { ContentProvider } from "./definitions.ts";
import { coreContent } from "./core.ts";
import type { Overrides } from "./overrides.ts";
import { ContentError, hintFor, type ContentProblem } from "./problems.ts";
import { branchOf, isSame, isTree, overlay, type Tree } from "./trees.ts";

/** What is kept of features that no longer run. */
export interface Kept {
  /** The ids that players hold. */
  currencies: string[];
  items: string[];
  achievements: string[];
  /** The kinds of document that a player's download and deletion still cover. */
  documents: string[];
}

/** What a program that lacks a plugin has to know of it. */
export interface PluginRecord {
  /** The types of event that it reacts to. */
  reactsTo: string[];
  /** The kinds of its documents that are deleted with a player. */
  documents: string[];
  /** If staff can switch it off: its operations, whose pending timers hold up its removal. */
  operations?: string[];
}

/** All that a realm's content is compiled from. It is plain data, so it can be stored. */
export interface Source {
  /** The ids of the features that run. */
  features: string[];
  /** What the maker wrote. */
  own: Tree;
  /** That, laid over the features' content. */
  merged: Tree;
  /** The events that the maker declared. */
  reportable: string[];
  /** By id, the running features that are not built in. */
  plugins?: Record<string, PluginRecord>;
  kept?: Kept;
  /** What one realm's staff have set. It is in `merged`, and is never stored with the rest. */
  overrides?: Overrides;
}

/** A feature's code fails without these, and adding to them changes nothing for any player. */
const NEEDED_BY_CODE = ["rarities", "categories", "currencies", "slots", "items"];

/** The named features, those that always run, and all that they need, in their given order. */
function withNeeds(
  features: readonly ContentProvider[],
  named: readonly unknown[],
): ContentProvider[] {
  const chosen = new Set(features.filter(({ id, optional }) => !optional || named.includes(id)));
  for (const { needs = [] } of chosen) {
    for (const feature of features) if (needs.includes(feature.id)) chosen.add(feature);
  }
  return features.filter((feature) => chosen.has(feature));
}

function choose(features: readonly ContentProvider[], named: unknown): readonly ContentProvider[] {
  if (!Array.isArray(named)) return features;
  const included = features.flatMap((feature) =>
    named.includes(feature.id) ? (feature.brings ?? feature.includes ?? []) : [],
  );
  return withNeeds(features, [...(named as unknown[]), ...included]);
}

export function gather(features: readonly ContentProvider[]): Tree {
  const gathered: Record<string, Tree> = {};
  const parts = features.map(({ content, settings }) => ({
    ...content,
    settings: settings ? { [settings.id]: settings.defaults } : {},
  }));
  for (const part of [coreContent, ...parts]) {
    for (const [section, definitions] of Object.entries(part)) {
      for (const [id, definition] of Object.entries(definitions)) {
        const table = (gathered[section] ??= {});
        if (id in table)
          throw new ContentError([{ path: [section, id], message: "declared twice" }]);
        table[id] = definition;
      }
    }
  }
  return gathered;
}

export function sourceOf(features: readonly ContentProvider[], own: unknown): Source {
  if (!isTree(own)) {
    const message = "content is a set of sections, such as currencies: and items:";
    throw new ContentError([{ path: [], message }]);
  }
  const chosen = choose(features, own.features);
  const builtIn = gather(chosen);
  const given = { declared: builtIn, own, merged: overlay(builtIn, own) as Tree };
  const derived = chosen.flatMap((feature) => feature.deriveContent?.(given) ?? []);
  const builtInEvents = branchOf(builtIn, "events");
  return {
    features: chosen.map(({ id }) => id),
    own,
    merged: [...derived, own].reduce<unknown>(overlay, builtIn) as Tree,
    reportable: Object.keys(branchOf(own, "events")).filter((type) => !(type in builtInEvents)),
  };
}

/** What a maker asked of the features that they cannot give. */
export function findMisuses(
  features: readonly ContentProvider[],
  source: Source,
): ContentProblem[] {
  const problems: ContentProblem[] = [];
  const ids = features.map(({ id }) => id);
  const named: unknown[] = Array.isArray(source.own.features) ? source.own.features : [];
  for (const [index, id] of named.entries()) {
    if (typeof id !== "string" || ids.includes(id)) continue;
    const message = `there is no feature "${id}"${hintFor(id, ids)}`;
    problems.push({ path: ["features", index], message });
  }
  const events = branchOf(source.merged, "events");
  for (const type of Object.keys(branchOf(branchOf(source.own, "simulation"), "events"))) {
    if (!Object.hasOwn(events, type) || source.reportable.includes(type)) continue;
    const message = "this event is built in, and only its own game sends it";
    problems.push({ path: ["simulation", "events", type], message });
  }
  for (const { content } of [{ content: coreContent }, ...choose(features, source.own.features)]) {
    for (const [type, fields] of Object.entries(content?.events ?? {})) {
      if (isSame(events[type], fields)) continue;
      const message = "this is a built-in event, which cannot change; give yours another id";
      problems.push({ path: ["events", type], message });
    }
  }
  return problems;
}

/** The ids of the features that a source runs and this program has not loaded. */
export const missingFrom = (features: readonly ContentProvider[], source: Source): string[] =>
  source.features.filter((id) => !features.some((feature) => feature.id === id));

/**
 * A stored source, as this program can run it. Its definitions stand, and of what the features have
 * gained since, it takes only what their code cannot do without.
 */
export function restore(features: readonly ContentProvider[], stored: Source): Source {
  const chosen = withNeeds(features, stored.features);
  const builtIn = gather(chosen);
  const today = overlay(builtIn, stored.own) as Tree;
  const merged = { ...stored.merged };
  for (const section of NEEDED_BY_CODE) {
    const kept = branchOf(merged, section);
    const gained = Object.entries(branchOf(today, section)).filter(
      ([id, definition]) => !(id in kept) && isTree(definition) && !definition.earned,
    );
    merged[section] = { ...kept, ...Object.fromEntries(gained) };
  }
  merged.events = { ...branchOf(merged, "events"), ...branchOf(builtIn, "events") };
  const values = overlay(today.settings, merged.settings) as Tree;
  const tuned = Object.keys(branchOf(builtIn, "settings"));
  merged.settings = Object.fromEntries(tuned.map((id) => [id, values[id]]));
  const ids = new Set([...chosen.map(({ id }) => id), ...missingFrom(features, stored)]);
  return { ...stored, features: [...ids], merged };
}
