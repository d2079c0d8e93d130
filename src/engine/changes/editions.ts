import { hash } from "node:crypto";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { compileOwn, compileSource } from "../content/compile.ts";
import type { Content } from "../content/content.ts";
import { ContentError } from "../content/problems.ts";
import { restore, sourceOf, type Source } from "../content/source.ts";
import { defineDocument } from "../documents.ts";
import type { Feature } from "../feature.ts";
import type { InstallRecords } from "../port.ts";

const Head = z.object({
  version: z.int(),
  digest: z.string(),
  /** The stats that a job is rebuilding. Live events leave them alone, or would count twice. */
  paused: z.array(z.string()),
});
export type Head = z.output<typeof Head>;

/** Which content a realm runs. It is small, since every batch reads it. */
export const heads = defineDocument({ kind: "content", version: 1, schema: Head });
export const HEAD = "head";

/** One state of content. It never changes, so all the realms that run it share it. */
export interface Edition {
  digest: string;
  source: Source;
  content: Content;
}

const digestOf = (source: Source): string => hash("sha256", JSON.stringify(source), "base64url");

export function withPaused(content: Content, paused: readonly string[]): Content {
  if (paused.length === 0) return content;
  const live = [...content.statsOn].map(
    ([type, stats]) => [type, stats.filter(({ id }) => !paused.includes(id))] as const,
  );
  return { ...content, statsOn: new Map(live) };
}

/** Stores editions under their digests, and compiles each once. */
export class Editions {
  readonly #features: readonly Feature[];
  readonly #records: InstallRecords;
  readonly #known = new LRUCache<string, Edition>({ max: 32 });

  constructor(features: readonly Feature[], records: InstallRecords) {
    this.#features = features;
    this.#records = records;
  }

  /** @throws ContentError */
  of(own: unknown): Edition {
    const { source, content } = compileOwn(this.#features, own);
    const digest = digestOf(source);
    const edition = this.#known.get(digest) ?? { digest, source, content };
    this.#known.set(digest, edition);
    return edition;
  }

  /** The maker's part of a stored edition, laid over the features' content of today. */
  async renew(digest: string | undefined): Promise<Edition> {
    const stored = digest === undefined ? undefined : await this.load(digest);
    const source = sourceOf(this.#features, stored?.source.own ?? {});
    return stored && digestOf(source) === digest ? stored : this.of(source.own);
  }

  async save({ digest, source }: Edition): Promise<void> {
    await this.#records.swap(`content:${digest}`, undefined, JSON.stringify(source));
  }

  async load(digest: string): Promise<Edition> {
    const known = this.#known.get(digest);
    if (known) return known;
    const stored = await this.#records.get(`content:${digest}`);
    if (stored === undefined) throw new Error(`The content ${digest} is not stored`);
    const source = JSON.parse(stored) as Source;
    const edition = this.#known.get(digest) ?? { digest, source, content: this.#compile(source) };
    this.#known.set(digest, edition);
    return edition;
  }

  #compile(source: Source): Content {
    try {
      return compileSource(this.#features, restore(this.#features, source));
    } catch (error) {
      // An older version's built-in content may not fit this one's features at all.
      if (!(error instanceof ContentError)) throw error;
      return compileOwn(this.#features, source.own).content;
    }
  }
}
