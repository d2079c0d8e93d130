import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import type { Content } from "../content/content.ts";
import { ContentError } from "../content/problems.ts";
import { isSame } from "../content/trees.ts";
import type { CommandContext, EffectContext } from "../context.ts";
import type { Engine } from "../engine.ts";
import type { Feature } from "../feature.ts";
import type { Findings } from "../audit/findings.ts";
import { readJob, startJob } from "../jobs.ts";
import { command, DEFAULT_REALM, SYSTEM } from "../operations.ts";
import { StoreUnavailable, type Reader } from "../port.ts";
import { Refusal } from "../refusal.ts";
import { Nothing } from "../schemas.ts";
import { NOTHING_PAID, type Paid } from "./catch-up.ts";
import { Editions, HEAD, heads, type Edition, type Head } from "./editions.ts";
import { wasGainedSince } from "./holders.ts";
import { beginning, contentJob, type Progress } from "./job.ts";
import { contentAfter, storeOverrides, type Override } from "./overriding.ts";
import { paysAnyone, propose, type Plan, type Proposal } from "./plan.ts";
import { readHead, RunningContent, TRUSTED_MS, zoneChangeTo } from "./running.ts";

/** A proposal goes stale when another is accepted first, or someone gains what it removes. */
const TRIES = 5;

export interface ContentOptions {
  /** A maker's own content, laid over the features'. Each realm is brought up to it at start. */
  content?: unknown;
  /** In place of `content`, each realm keeps the maker's content that it was last given. */
  keepContent?: boolean;
  /**
   * With this, a change that pays anyone or is refused is reported here at start, and the realm
   * keeps its stored content. Without it, the one is applied and the other throws.
   */
  onHeldBack?: (plan: Plan) => void;
}

export interface Applied extends Paid {
  realm: string;
  version: number;
}

/** The stored, versioned content of every realm, and the ways to change it. */
export class Contents {
  readonly #engine: Engine;
  readonly #options: ContentOptions;
  readonly #editions: Editions;
  readonly #running = new Map<string, RunningContent>();
  #given: Edition | undefined;
  /** The digest that `default` kept at start, when the given content was held back. */
  #kept: string | undefined;

  constructor(engine: Engine, options: ContentOptions) {
    this.#engine = engine;
    this.#options = options;
    this.#editions = new Editions(engine.features, engine.store.install);
    if (!options.keepContent) this.#given = this.#editions.of(options.content ?? {});
  }

  /** For a realm that is known to exist. */
  running(realm: string): RunningContent {
    let running = this.#running.get(realm);
    if (!running) {
      running = new RunningContent(this.#engine.store.reader(realm), async (head) =>
        head ? this.#editions.under(head) : (await this.#forNewRealm()).content,
      );
      this.#running.set(realm, running);
    }
    return running;
  }

  /** The features that some realm runs. */
  featuresInUse(): Feature[] {
    const contents = new Set<Content | undefined>([...this.#running.values()].map((r) => r.last));
    const used = new Set([...contents].flatMap((content) => content?.features ?? []));
    return this.#engine.features.filter((feature) => used.has(feature));
  }

  /** Compares content, by default the engine's own, with what a realm runs. It writes nothing. */
  async propose(realm: string, content?: unknown): Promise<Proposal> {
    await this.#engine.content(realm);
    const edition = content === undefined ? await this.#wanted(realm) : this.#editions.of(content);
    return this.#propose(realm, edition);
  }

  /**
   * Carries a proposal out, after any change that is unfinished. Once it returns, every process
   * runs the new content. Content other than that of `default` becomes the realm's own, and stays
   * when the engine starts with another.
   * @throws ContentError when it would remove what someone holds.
   */
  async apply(proposal: Proposal, onStep?: (progress: Progress) => void): Promise<Applied> {
    const { realm, same, unfinished } = proposal.plan;
    const usual = await readHead(this.#engine.store.reader(DEFAULT_REALM));
    const ownContent =
      realm !== DEFAULT_REALM && !(await this.#hasSameOwn(usual, proposal.edition));
    const isSound = (plan: Plan): boolean => plan.refused.length === 0;
    const refused = await this.#accept({ ...proposal, ownContent }, isSound, onStep);
    if (refused) throw new ContentError(refused.refused);
    const noticed = sleep(TRUSTED_MS);
    const job = await this.#engine.jobs.finish(realm, contentJob, ({ state }) => onStep?.(state));
    if (job?.done === false) throw new Refusal("busy");
    await noticed;
    const version = (await readHead(this.#engine.store.reader(realm)))?.version ?? 0;
    return { realm, version, ...(job && (!same || unfinished) ? job.state.paid : NOTHING_PAID) };
  }

  /** What a realm would run if its staff had set nothing. */
  async baseOf(realm: string): Promise<Content> {
    return (await this.#editions.load((await this.#headOf(realm)).digest)).content;
  }

  /** No key reaches a stat, a goal or a reward, so an override needs no job and pays nobody. */
  async override(ctx: EffectContext, change: Override): Promise<void> {
    for (let tries = 0; tries < TRIES; tries++) {
      const head = await this.#headOf(ctx.realm);
      const content = await contentAfter(this.#editions, head, change);
      if (!(await storeOverrides(ctx, head, content, change))) continue;
      await this.running(ctx.realm).refresh();
      return this.#engine.openRealm(ctx.realm);
    }
    throw new Refusal("busy");
  }

  async #headOf(realm: string): Promise<Head> {
    const head = await readHead(this.#engine.store.reader(realm));
    if (!head) throw new Refusal("unknown_realm", { id: realm });
    return head;
  }

  /** The content for an audit: `run` gives it if what is stored is sound. Faults are reported. */
  async examine(
    reader: Reader,
    findings: Findings,
    run: (head: Head) => Promise<Content>,
  ): Promise<Content | undefined> {
    try {
      const head = await readHead(reader);
      const stored = head && (await this.#editions.reread(head.digest));
      if (!stored) return void findings.report("missing_content", "Its content is not stored.");
      if (!stored.altered) return await run(head);
      findings.report("altered_content", "Its stored content is not as it was applied.");
      return stored.compile();
    } catch (error) {
      if (error instanceof StoreUnavailable) throw error;
      const problems = error instanceof ContentError ? error.problems : [];
      for (const { path, message } of problems) {
        const [section = "", id = "", ...field] = path.map(String);
        findings.malformed(section, id, [field.join("."), message].filter(Boolean).join(": "));
      }
      if (problems.length === 0) findings.malformed("content", HEAD, "it cannot be read");
      return undefined;
    }
  }

  /** Gives a realm its first content. True if it had none. */
  async found(realm: string): Promise<boolean> {
    if (await readHead(this.#engine.store.reader(realm))) return false;
    const edition = await this.#forNewRealm();
    return this.#switchTo(realm, edition, async (ctx) => {
      if (await ctx.get(heads, HEAD)) return false;
      ctx.put(heads, HEAD, {
        version: 1,
        digest: edition.digest,
        paused: [],
        overrides: {},
        revision: 0,
      });
      return true;
    });
  }

  /** Brings a realm up to the engine's own content, as far as the options allow. */
  async adopt(realm: string): Promise<void> {
    const { onHeldBack } = this.#options;
    const head = await readHead(this.#engine.store.reader(realm));
    const edition = head?.ownContent
      ? await this.#editions.renew(head?.digest)
      : await this.#wanted(realm);
    if (head?.ownContent && this.#given && (await this.#hasSameOwn(head, this.#given)))
      await this.#follow(realm);
    if (head?.digest === edition.digest) return;
    const held = await this.#accept(
      await this.#propose(realm, edition),
      (plan) => plan.refused.length === 0 && !(onHeldBack && paysAnyone(plan)),
    );
    if (!onHeldBack) {
      if (held) throw new ContentError(held.refused);
      await this.#engine.jobs.finish(realm, contentJob);
    } else if (held) {
      if (realm === DEFAULT_REALM) this.#kept = head?.digest;
      onHeldBack(held);
    }
  }

  /** Whether content was applied to this realm alone, so that it does not follow the main file. */
  async hasOwnContent(realm: string): Promise<boolean> {
    return (await readHead(this.#engine.store.reader(realm)))?.ownContent === true;
  }

  /** Whether a realm has the maker's content that an edition has, whatever version stored it. */
  async #hasSameOwn(head: Head | undefined, { source }: Edition): Promise<boolean> {
    return (
      head !== undefined && isSame((await this.#editions.load(head.digest)).source.own, source.own)
    );
  }

  /** For a realm whose own content the main file has caught up with. */
  async #follow(realm: string): Promise<void> {
    await this.#changeHead(realm, async (ctx) => {
      const head = await ctx.get(heads, HEAD);
      if (head) ctx.put(heads, HEAD, { ...head, ownContent: undefined });
      return true;
    });
  }

  async #wanted(realm: string): Promise<Edition> {
    if (this.#given) return this.#given;
    const head = await readHead(this.#engine.store.reader(realm));
    return this.#editions.renew(head?.digest);
  }

  /** A new realm follows `default`, whose content may have been changed since this start. */
  async #forNewRealm(): Promise<Edition> {
    const head = await readHead(this.#engine.store.reader(DEFAULT_REALM));
    if (head && head.digest !== this.#kept) return this.#editions.load(head.digest);
    return this.#wanted(DEFAULT_REALM);
  }

  #propose(realm: string, edition: Edition): Promise<Proposal> {
    return this.#engine.store.snapshot(realm, async (reader) => {
      const sequence = (await reader.sequence()) ?? 0;
      return propose({ realm, reader, sequence, now: this.#engine.now() }, this.#editions, edition);
    });
  }

  /** Switches a realm to the proposed content and starts its job, or returns the plan that failed. */
  async #accept(
    first: Proposal,
    isAllowed: (plan: Plan) => boolean,
    onStep?: (progress: Progress) => void,
  ): Promise<Plan | undefined> {
    const { realm } = first.plan;
    for (let tries = 0; tries < TRIES; tries++) {
      const proposal =
        tries === 0 ? first : { ...first, ...(await this.#propose(realm, first.edition)) };
      const { plan, edition } = proposal;
      if (plan.same) return undefined;
      if (plan.unfinished) {
        await this.#engine.jobs.finish(realm, contentJob, ({ state }) => onStep?.(state));
      } else if (!isAllowed(plan)) return plan;
      else if (await this.#switchTo(realm, edition, (ctx) => begin(ctx, proposal)))
        return undefined;
    }
    throw new Refusal("busy");
  }

  async #switchTo(
    realm: string,
    edition: Edition,
    run: (ctx: CommandContext) => Promise<boolean>,
  ): Promise<boolean> {
    await this.#editions.save(edition);
    return this.#changeHead(realm, run);
  }

  async #changeHead(
    realm: string,
    run: (ctx: CommandContext) => Promise<boolean>,
  ): Promise<boolean> {
    const change = command({
      name: "change_content",
      summary: "Names the content that the realm runs from the next batch on.",
      route: undefined,
      access: "system",
      input: Nothing,
      result: z.boolean(),
      alone: true,
      run,
    });
    const { result } = await this.#engine.call(change, {}, { realm, caller: SYSTEM });
    await this.running(realm).refresh();
    return result;
  }
}

/** False when the proposal is stale. */
async function begin(ctx: CommandContext, proposal: Proposal): Promise<boolean> {
  const { plan, edition, overrides, work, winners, withdrawals, sequence } = proposal;
  const { version = 0, revision = 0, ownContent } = (await ctx.get(heads, HEAD)) ?? {};
  if (version !== plan.version || revision !== proposal.revision) return false;
  if ((await readJob(ctx, contentJob))?.done === false) return false;
  if (await wasGainedSince(ctx, withdrawals, sequence)) return false;
  ctx.put(heads, HEAD, {
    version: version + 1,
    digest: edition.digest,
    paused: work.rebuild,
    overrides,
    revision: revision + 1,
    zoneChange: await zoneChangeTo(ctx, proposal.timeZone ?? ctx.content.calendar.timeZone),
    ownContent: proposal.ownContent ?? ownContent,
  });
  await startJob(ctx, contentJob, beginning(edition.content, { work, winners, since: ctx.id }));
  return true;
}
