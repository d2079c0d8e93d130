import type { Bundle } from "../content/bundles.ts";
import type { Item } from "../content/definitions.ts";
import type { Price } from "../ledger/prices.ts";
import type { ContentProvider } from "../content/definitions.ts";
import type { Content, DocumentType, Settings } from "./content.ts";
import type { ContentProblem } from "../content/problems.ts";
import type { CommandContext, EffectContext, QueryContext } from "./context.ts";
import type { JobType } from "./jobs.ts";
import type { Command, Effect, Operation } from "./operations.ts";
import type { Entry, Posting } from "../ledger/storage/port.ts";
import type { Privacy } from "./privacy/declaration.ts";
import type { GameEvent } from "../progression/events.ts";

/** Runs inside the command that emitted the event. A refusal that it throws refuses that command. */
export type Reaction = (ctx: CommandContext, event: GameEvent) => Promise<void> | void;

/** A game or a part of one. Built-in features and a maker's own are made of the same things. */
export interface Feature extends ContentProvider {
  /** Set on those that come with Guildhall. */
  readonly builtIn?: boolean;
  /**
   * With this, staff can switch it off. Players may then read, and call these operations to finish
   * what they began. Its timers, its content and its audit stay.
   */
  readonly allowedWhenDisabled?: readonly Operation[];
  /** @deprecated Use `allowedWhenDisabled`. */
  readonly whileOff?: readonly Operation[];
  /** A plugin's pages: a prebuilt ES module whose default export is `defineWeb({...})`. */
  readonly web?: URL;
  readonly settings?: Settings;
  readonly documents?: readonly DocumentType[];
  /** How its documents take part in a player's download and deletion. */
  readonly privacy?: Privacy;
  readonly operations?: readonly Operation[];
  /**
   * Commands that only its own effects and chat commands call. Like its operations, these are passed
   * to the process that owns the realm; one that is listed nowhere runs where it is called.
   */
  readonly innerCommands?: readonly Command[];
  readonly jobs?: readonly JobType[];
  /** The types of its notices to one player that must outlast an outage, as announcements do. */
  readonly durableNotices?: readonly string[];
  /** @deprecated Use `durableNotices`. */
  readonly lasting?: readonly string[];
  /** By type of event. */
  readonly reactions?: Readonly<Record<string, Reaction>>;
  /**
   * Its own accounts whose entries staff may reverse, each with a check that refuses when doing so
   * would harm it. Of any other account but a player's and the mint, no entry can be reversed.
   */
  readonly reversible?: Readonly<
    Record<string, (ctx: QueryContext, entry: Entry) => Promise<void>>
  >;
  /** Its own accounts that hold players' items. Content cannot drop an item that is in one. */
  readonly escrows?: readonly string[];
  /** When this says no, it is left out of the navigation, help and slash commands. It still runs. */
  isUsed?(content: Content): boolean;
  /** The ids of the boards that players are not shown under some content. */
  unusedBoards?(content: Content): readonly string[];
  /** Finds what it cannot work with in content that is otherwise sound. */
  check?(content: Content): ContentProblem[];
  /** What the proofs of `guildhall check` need to know of its code. */
  economy?(content: Content): {
    /** The currencies that it plays games of chance for. Real money must not lead to them. */
    wagered?: readonly string[];
    /** What it sells for real money, apart from buyable currencies. */
    soldForMoney?: readonly Bundle[];
    /** An item's prices under the deepest sale that it can run. */
    salePrices?: (item: Item) => Price[];
  };
  /**
   * Another feature is about to take a stake from the player in a game of chance. This counts it
   * towards the limits that they have set themselves, and refuses one that those forbid.
   */
  countStake?(ctx: CommandContext, stake: Price): Promise<void>;
  /**
   * Lets players invite their friends to its places, such as tables. It gives the ids of those who
   * are at one, or undefined when there is no such place or nobody more can join it.
   */
  joinable?(ctx: QueryContext, place: string): Promise<readonly string[] | undefined>;
  /** What it can add to some of a player's ledger entries, by entry id, for a history to show. */
  describeEntries?(
    ctx: EffectContext,
    entries: readonly Pick<Posting, "id" | "reason">[],
  ): Promise<Map<number, string>>;
  /** The house account from which it pays winnings, which an import offers to enlarge. */
  readonly vault?: {
    readonly currency: string;
    /** The size that it needs once players hold this much more. Undefined if it is large enough. */
    sizeFor(ctx: EffectContext, imported: number): Promise<number | undefined>;
    enlarge(ctx: EffectContext, size: number, reason: string | undefined): Promise<void>;
  };
  /**
   * Runs as a command when a realm is first used after a start, and at every change of content, so it
   * must be safe to repeat.
   */
  open?(ctx: CommandContext): Promise<void>;
  /**
   * Called with no input half a minute after a realm is written to, so an idle realm costs nothing.
   * Unlike a timer it is not stored, and after a crash it waits for the next write.
   */
  readonly followUp?: Effect;
  /** Describes what is wrong with the feature's own state, if anything. */
  audit?(ctx: QueryContext): Promise<string[]>;
  /**
   * Picks the entries that its audit needs. When they are archived, their sums by reason stay in
   * `ctx.carriedForward`. Its answer for an entry must never change.
   */
  readonly carriesForward?: (posting: Posting) => boolean;
}

/** Undefined for a feature that staff cannot switch off. */
export const allowedWhenDisabled = (feature: Feature): readonly Operation[] | undefined =>
  feature.whileOff ?? feature.allowedWhenDisabled;

export const durableNoticesOf = (feature: Feature): readonly string[] => [
  ...(feature.durableNotices ?? []),
  ...(feature.lasting ?? []),
];

/** The names that no other feature may use, such as `route GET /v1/shop`. */
export const claimsOf = ({ id, operations = [], documents = [], strings }: Feature): string[] => [
  `feature ${id}`,
  ...operations.map(({ name }) => `operation ${name}`),
  ...operations.flatMap(({ route }) => (route ? `route ${route}` : [])),
  ...documents.map(({ kind }) => `document ${kind}`),
  ...Object.keys(strings?.en ?? {}).map((key) => `message ${key}`),
];

/** Throws when features lack what they need, or claim the same name. */
export function checkFeatures(
  features: readonly Feature[],
  documents: readonly DocumentType[],
): void {
  const claims = [
    ...features.flatMap((feature) => claimsOf({ ...feature, documents: [] })),
    ...documents.map(({ kind }) => `document ${kind}`),
  ];
  const seen = new Set<string>();
  for (const claim of claims) {
    if (seen.has(claim)) throw new Error(`The ${claim} is declared twice`);
    seen.add(claim);
  }
  for (const { id, needs = [] } of features) {
    const missing = needs.find((need) => !seen.has(`feature ${need}`));
    if (missing) throw new Error(`The feature ${id} needs the feature ${missing}`);
  }
}
