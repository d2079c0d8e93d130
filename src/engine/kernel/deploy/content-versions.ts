import { hash } from "node:crypto";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { compileOwn, compileSource, tuneContent } from "../compile.ts";
import { defineDocument, type Content } from "../content.ts";
import { applicableTo, Overrides } from "../../content/overrides.ts";
import { ContentError } from "../../content/problems.ts";
import { missingFrom, restore, type Source } from "../../content/source.ts";
import { without, type Tree } from "../../content/trees.ts";
import type { Feature } from "../feature.ts";
import type { InstallRecords } from "../../ledger/storage/port.ts";
import { ZoneChange } from "../../../common/zone-change.ts";

const Head = z.object({
  version: z.int(),
  digest: z.string(),
  /** The stats that a job is rebuilding. Live events leave them alone, or would count twice. */
  paused: z.array(z.string()),
  /** What the realm's staff have set, which outlasts any change of digest. */
  overrides: Overrides.default({}),
  /** Counts the changes of `overrides`. */
  revision: z.int().default(0),
  zoneChange: ZoneChange.optional(),
  /** Set while the realm runs content that was applied to it alone, which a start leaves in place. */
  ownContent: z.boolean().optional(),
  /** The number of the latest start of a server that the realm has been brought up to. */
  start: z.int().optional(),
});
export type Head = z.output<typeof Head>;

/** Which content a realm runs. It is small, since every batch reads it. */
export const heads = defineDocument({ kind: "content", version: 1, schema: Head });
export const HEAD = "head";

/** One state of content. It never changes, so all the realms that run it share it. */
export interface ContentVersion {
  digest: string;
  /** As it is stored. */
  source: Source;
  /** As this program runs it, which differs only when another version stored it. */
  restored: Source;
  content: Content;
}

const digestOf = (source: Source): string => hash("sha256", JSON.stringify(source), "base64url");

/** The maker's content without its choice of some features, and their settings. */
function withoutFeatures(own: Tree, ids: readonly string[]): Tree {
  const rest = ids.reduce<unknown>((tree, id) => without(tree, ["settings", id]), own) as Tree;
  if (!Array.isArray(rest.features)) return rest;
  return { ...rest, features: rest.features.filter((id: string) => !ids.includes(id)) };
}

export function withPaused(content: Content, paused: readonly string[]): Content {
  if (paused.length === 0) return content;
  const live = [...content.statsOn].map(
    ([type, stats]) => [type, stats.filter(({ id }) => !paused.includes(id))] as const,
  );
  return { ...content, statsOn: new Map(live) };
}

/**
 * In units of the 2 KiB that content takes when it shares all but one value. An open realm holds on to
 * its own, so a miss comes only as a realm opens, and recompiles only what staff have set.
 */
const TUNED_LIMIT = 1000;

function sizeOf(tuned: Content, base: Content): number {
  if (tuned.items !== base.items) return 250;
  return tuned.names === base.names ? 1 : 25;
}

/** Stores content versions under their digests, and compiles each once. */
export class ContentVersions {
  readonly #features: readonly Feature[];
  readonly #records: InstallRecords;
  readonly #known = new LRUCache<string, ContentVersion>({ max: 32 });
  readonly #tuned = new LRUCache<string, Content>({ maxSize: TUNED_LIMIT });
  readonly #renewed = new LRUCache<string, ContentVersion>({ max: 32 });
  /** The digests that this process has stored. Content is never deleted. */
  readonly #saved = new Set<string>();

  constructor(features: readonly Feature[], records: InstallRecords) {
    this.#features = features;
    this.#records = records;
  }

  /** @throws ContentError */
  of(own: unknown): ContentVersion {
    const { source, content } = compileOwn(this.#features, own);
    return this.from(source, content);
  }

  from(source: Source, content?: Content): ContentVersion {
    const digest = digestOf(source);
    const contentVersion = this.#known.get(digest) ?? {
      digest,
      source,
      restored: source,
      content: content ?? compileSource(this.#features, source),
    };
    this.#known.set(digest, contentVersion);
    return contentVersion;
  }

  /**
   * The maker's part of a stored content version, laid over the features' content of today. One that
   * runs a feature that is neither loaded nor being removed stays as it is.
   */
  async renew(digest: string | undefined, removing: readonly string[]): Promise<ContentVersion> {
    if (digest === undefined) return this.of({});
    const stored = await this.load(digest);
    const { missing } = stored.content;
    if (missing.some((id) => !removing.includes(id))) return stored;
    const renewed =
      this.#renewed.get(digest) ?? this.of(withoutFeatures(stored.source.own, missing));
    this.#renewed.set(digest, renewed);
    return renewed;
  }

  async save({ digest, source }: ContentVersion): Promise<void> {
    if (this.#saved.has(digest)) return;
    await this.#records.swap(`content:${digest}`, undefined, JSON.stringify(source));
    this.#saved.add(digest);
  }

  async load(digest: string): Promise<ContentVersion> {
    const known = this.#known.get(digest);
    if (known) return known;
    const stored = await this.#records.get(`content:${digest}`);
    if (stored === undefined) throw new Error(`The content ${digest} is not stored`);
    const source = JSON.parse(stored) as Source;
    const contentVersion = this.#known.get(digest) ?? { digest, source, ...this.#restore(source) };
    this.#known.set(digest, contentVersion);
    return contentVersion;
  }

  /**
   * Reads a content version from the store, whatever is remembered of it. Undefined if there is none.
   * Of one that was altered, `compile` gives the content as it now stands.
   */
  async reread(digest: string): Promise<{ altered: boolean; compile(): Content } | undefined> {
    const stored = await this.#records.get(`content:${digest}`);
    if (stored === undefined) return undefined;
    return {
      altered: hash("sha256", stored, "base64url") !== digest,
      compile: () =>
        compileSource(this.#features, restore(this.#features, JSON.parse(stored) as Source)),
    };
  }

  /**
   * A content version's content under a realm's overrides. Realms that set the same values share it.
   * @throws ContentError when they make it unsound.
   */
  tune({ digest, restored, content }: ContentVersion, wanted: Overrides): Content {
    const overrides = applicableTo(content, wanted);
    if (Object.keys(overrides).length === 0) return content;
    const name = `${digest} ${JSON.stringify(overrides)}`;
    const known = this.#tuned.get(name);
    if (known) return known;
    const tuned = tuneContent(this.#features, content, restored, overrides);
    this.#tuned.set(name, tuned, { size: sizeOf(tuned, content) });
    return tuned;
  }

  /** What a realm runs. An override that this version of the program refuses is passed over. */
  async under({ digest, overrides }: Head): Promise<Content> {
    const contentVersion = await this.load(digest);
    const tried = (some: Overrides): Content | undefined => {
      try {
        return this.tune(contentVersion, some);
      } catch (error) {
        if (error instanceof ContentError) return undefined;
        throw error;
      }
    };
    return (
      tried(overrides) ??
      Object.entries(overrides).reduce(
        (sound, [key, value]) => tried({ ...sound.overrides, [key]: value }) ?? sound,
        contentVersion.content,
      )
    );
  }

  #restore(stored: Source): Pick<ContentVersion, "restored" | "content"> {
    try {
      const restored = restore(this.#features, stored);
      return { restored, content: compileSource(this.#features, restored) };
    } catch (error) {
      // An older version's built-in content may not fit this one's features at all.
      if (!(error instanceof ContentError)) throw error;
      const missing = missingFrom(this.#features, stored);
      const { source } = compileOwn(this.#features, withoutFeatures(stored.own, missing));
      const restored = { ...source, features: [...source.features, ...missing] };
      return { restored, content: compileSource(this.#features, restored) };
    }
  }
}
