import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import type { Content } from "../content.ts";
import { ContentError } from "../../content/problems.ts";
import { isSame } from "../../content/trees.ts";
import type { CommandContext, EffectContext } from "../context.ts";
import type { Engine } from "../engine.ts";
import type { Feature } from "../feature.ts";
import type { Findings } from "../audit/findings.ts";
import { command, DEFAULT_REALM, SYSTEM } from "../operations.ts";
import { StoreUnavailable, type Reader } from "../../ledger/storage/port.ts";
import { Refusal } from "../../../common/refusal.ts";
import { NOTHING_PAID, type Paid } from "./catch-up.ts";
import { ContentVersions, HEAD, heads, type ContentVersion } from "./content-versions.ts";
import type { Head } from "./content-versions.ts";
import { contentJob, type Progress } from "./job.ts";
import { contentAfter, loggedOverride, storeOverrides } from "./overriding.ts";
import type { LoggedChange, Override } from "./overriding.ts";
import { needsApproval, propose, type Plan, type Proposal } from "./plan.ts";
import { runOpenHooks } from "./preparation.ts";
import { redefinedContent, type Redefinition } from "./redefining.ts";
import { readHead, RunningContent, TRUSTED_MS } from "./running.ts";
import { isUpTo, latestStart } from "./starts.ts";
import { begin, type Switch } from "./switching.ts";

/** A proposal goes stale when another is accepted first, someone gains what it removes, or events are archived. */
const TRIES = 5;

export interface ContentOptions {
  /** A maker's own content, laid over the features'. A realm is brought up to it when it opens. */
  content?: unknown;
  /** In place of `content`, each realm keeps the maker's content that it was last given. */
  keepContent?: boolean;
  /**
   * With this, a change that pays anyone, retires a currency, lacks one of the realm's features or
   * is refused is reported here, and the realm keeps its stored content. Without it, the others are
   * applied, and a refused change throws at start, or goes to `onError` if its realm opens later.
   */
  onHeldBack?: (plan: Plan) => void;
  /** The ids of features that are no longer loaded, and that realms may stop running. */
  removeFeatures?: readonly string[];
}

export interface Applied extends Paid {
  realm: string;
  version: number;
}

/** The stored, versioned content of every realm, and the ways to change it. */
export class Deployer {
  readonly #engine: Engine;
  readonly #options: ContentOptions;
  readonly #versions: ContentVersions;
  readonly #running = new Map<string, RunningContent>();
  readonly #featuresByRealm = new Map<string, readonly Feature[]>();
  #inUse: Feature[] | undefined;
  #given: ContentVersion | undefined;
  /** The digest that `default` kept at start, when the given content was held back. */
  #kept: string | undefined;

  constructor(engine: Engine, options: ContentOptions) {
    this.#engine = engine;
    this.#options = options;
    this.#versions = new ContentVersions(engine.features, engine.store.install);
    if (!options.keepContent) this.#given = this.#versions.of(options.content ?? {});
  }

  /** For a realm that is known to exist. */
  running(realm: string): RunningContent {
    const running = this.#running.get(realm) ?? this.#watch(realm);
    this.#running.set(realm, running);
    return running;
  }

  /** For a realm that is being closed. */
  forget(realm: string): void {
    this.#running.delete(realm);
  }

  /** What a realm runs at this moment, without opening it or bringing it up to date. */
  stored(realm: string): Promise<Content> {
    return (this.#running.get(realm) ?? this.#watch(realm)).refresh();
  }

  /** The features of the realms that this process has seen. It is one list while they stay the same. */
  featuresInUse(): Feature[] {
    if (this.#inUse) return this.#inUse;
    const used = new Set([...new Set(this.#featuresByRealm.values())].flat());
    return (this.#inUse = this.#engine.features.filter((feature) => used.has(feature)));
  }

  #watch(realm: string): RunningContent {
    return new RunningContent(this.#engine.store.reader(realm), async (head) => {
      const content = head ? await this.#versions.under(head) : (await this.#forNewRealm()).content;
      const { features } = content;
      const before = this.#featuresByRealm.get(realm);
      const isNews = before ? before !== features : features.some((f) => !this.#inUse?.includes(f));
      if (isNews) this.#inUse = undefined;
      this.#featuresByRealm.set(realm, features);
      return content;
    });
  }

  /** Compares content, by default the engine's own, with what a realm runs. It writes nothing. */
  async propose(realm: string, content?: unknown): Promise<Proposal> {
    await this.#engine.content(realm);
    const contentVersion =
      content === undefined ? await this.#wanted(realm) : this.#versions.of(content);
    return this.#propose(realm, contentVersion, this.#options.removeFeatures ?? []);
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
      realm !== DEFAULT_REALM && !(await this.#hasSameOwn(usual, proposal.contentVersion));
    const isSound = (plan: Plan): boolean => plan.refused.length === 0;
    const start = await latestStart(this.#engine.store.install);
    const refused = await this.#accept({ ...proposal, ownContent, start }, isSound, onStep);
    if (refused) throw new ContentError(refused.refused);
    // Also when nothing changed, or a server that has yet to open the realm would lay its own over it.
    if (!isUpTo(await this.#headOf(realm), start)) await runOpenHooks(this.#engine, realm, start);
    const noticed = sleep(TRUSTED_MS);
    const job = await this.#engine.jobs.finish(realm, contentJob, ({ state }) => onStep?.(state));
    if (job?.done === false) throw new Refusal("busy");
    await noticed;
    const version = (await readHead(this.#engine.store.reader(realm)))?.version ?? 0;
    return { realm, version, ...(job && (!same || unfinished) ? job.state.paid : NOTHING_PAID) };
  }

  /** What a realm would run if its staff had set nothing. */
  async baseOf(realm: string): Promise<Content> {
    return (await this.#versions.load((await this.#headOf(realm)).digest)).content;
  }

  /** No key reaches a stat, a goal or a reward, so an override needs no job and pays nobody. */
  override(ctx: EffectContext, change: Override): Promise<void> {
    const after = (head: Head): Promise<Content> => contentAfter(this.#versions, head, change);
    return this.#store(ctx, loggedOverride(change), after);
  }

  /**
   * Lays staff's own definitions over the realm's content. They must earn nothing by a goal, and
   * must not remove an item, since no job follows.
   * @throws ContentError when the content would be unsound.
   */
  redefine(ctx: EffectContext, change: Redefinition): Promise<void> {
    return this.#store(ctx, change, (head) => redefinedContent(this.#versions, head, change));
  }

  async #store(
    ctx: EffectContext,
    change: LoggedChange,
    after: (head: Head) => Promise<Content>,
  ): Promise<void> {
    for (let tries = 0; tries < TRIES; tries++) {
      const head = await this.#headOf(ctx.realm);
      if (!(await storeOverrides(ctx, head, await after(head), change))) continue;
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
      const stored = head && (await this.#versions.reread(head.digest));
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
    const contentVersion = await this.#forNewRealm();
    const start = await latestStart(this.#engine.store.install);
    return this.#switchTo(realm, contentVersion, async (ctx) => {
      if (await ctx.get(heads, HEAD)) return false;
      ctx.put(heads, HEAD, {
        version: 1,
        digest: contentVersion.digest,
        paused: [],
        overrides: {},
        revision: 0,
        start,
      });
      return true;
    });
  }

  /**
   * Brings a realm up to the engine's own content, as far as the options allow. Given the number of
   * the engine's start, it leaves alone a realm whose content has been settled since.
   */
  async adopt(realm: string, start?: number): Promise<void> {
    const { onHeldBack } = this.#options;
    const head = await readHead(this.#engine.store.reader(realm));
    if (start !== undefined && isUpTo(head, start)) return;
    const missing = head ? (await this.#versions.load(head.digest)).content.missing : [];
    // A program that gives its content and asks for no caution has said all that it runs.
    const removable = this.#given && !onHeldBack ? missing : (this.#options.removeFeatures ?? []);
    const contentVersion = head?.ownContent
      ? await this.#versions.renew(head.digest, removable)
      : await this.#wanted(realm);
    if (head?.ownContent && this.#given && (await this.#hasSameOwn(head, this.#given)))
      await this.#followMainFile(realm);
    if (head?.digest === contentVersion.digest && !(onHeldBack && missing.length > 0)) return;
    const held = await this.#accept(
      { ...(await this.#propose(realm, contentVersion, removable)), start, isAdoption: true },
      (plan) => plan.refused.length === 0 && !(onHeldBack && needsApproval(plan)),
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

  /** Whether a realm has the maker's content that a content version has, whatever version stored it. */
  async #hasSameOwn(head: Head | undefined, { source }: ContentVersion): Promise<boolean> {
    return (
      head !== undefined && isSame((await this.#versions.load(head.digest)).source.own, source.own)
    );
  }

  /** For a realm whose own content the main file has caught up with. */
  async #followMainFile(realm: string): Promise<void> {
    await this.#changeHead(realm, async (ctx) => {
      const head = await ctx.get(heads, HEAD);
      if (head) ctx.put(heads, HEAD, { ...head, ownContent: undefined });
      return true;
    });
  }

  async #wanted(realm: string): Promise<ContentVersion> {
    if (this.#given) return this.#given;
    const head = await readHead(this.#engine.store.reader(realm));
    return this.#versions.renew(head?.digest, this.#options.removeFeatures ?? []);
  }

  /** A new realm follows `default`, whose content may have been changed since this start. */
  async #forNewRealm(): Promise<ContentVersion> {
    const head = await readHead(this.#engine.store.reader(DEFAULT_REALM));
    if (head && head.digest !== this.#kept) return this.#versions.load(head.digest);
    return this.#wanted(DEFAULT_REALM);
  }

  #propose(
    realm: string,
    contentVersion: ContentVersion,
    removable: readonly string[],
  ): Promise<Proposal> {
    return this.#engine.store.snapshot(realm, async (reader) => {
      const sequence = (await reader.sequence()) ?? 0;
      return propose(
        { realm, reader, sequence, now: this.#engine.now() },
        this.#versions,
        contentVersion,
        removable,
      );
    });
  }

  /** Switches a realm to the proposed content and starts its job, or returns the plan that failed. */
  async #accept(
    first: Switch,
    isAllowed: (plan: Plan) => boolean,
    onStep?: (progress: Progress) => void,
  ): Promise<Plan | undefined> {
    const { realm } = first.plan;
    for (let tries = 0; tries < TRIES; tries++) {
      const proposal =
        tries === 0
          ? first
          : { ...first, ...(await this.#propose(realm, first.contentVersion, first.removing)) };
      const { plan, contentVersion } = proposal;
      if (plan.missing.length > 0) return plan;
      if (plan.same) return undefined;
      if (plan.unfinished) {
        await this.#engine.jobs.finish(realm, contentJob, ({ state }) => onStep?.(state));
      } else if (!isAllowed(plan)) return plan;
      else if (await this.#switchTo(realm, contentVersion, (ctx) => begin(ctx, proposal)))
        return undefined;
    }
    throw new Refusal("busy");
  }

  async #switchTo(
    realm: string,
    contentVersion: ContentVersion,
    run: (ctx: CommandContext) => Promise<boolean>,
  ): Promise<boolean> {
    await this.#versions.save(contentVersion);
    return this.#changeHead(realm, run);
  }

  async #changeHead(
    realm: string,
    run: (ctx: CommandContext) => Promise<boolean>,
  ): Promise<boolean> {
    const change = command({
      name: "change_content",
      summary: "Names the content that the realm runs from the next batch on.",
      access: "system",
      result: z.boolean(),
      exclusive: true,
      run,
    });
    const { result } = await this.#engine.realms.submit(change, {}, { realm, caller: SYSTEM });
    await this.running(realm).refresh();
    return result === true;
  }
}
