import { Nothing } from "../../common/schemas.ts";
import type { z } from "zod";
import type { CommandContext, EffectContext, QueryContext } from "./context.ts";
import type { DocumentType } from "./content.ts";
import { Refusal } from "../../common/refusal.ts";
import type { Scope } from "./scopes.ts";
import type { StaffRole } from "./staff.ts";
import type { Locale } from "../../common/text.ts";

export interface Caller {
  readonly kind: "anonymous" | "player" | "key" | "system";
  readonly id: string;
  /** What a key is limited to. Without it, a key has full rights. */
  readonly scopes?: readonly Scope[];
  /** A staff role that the edge vouches for, such as that of a Discord server's manager. */
  readonly role?: StaffRole;
  /** Set for a player whose credential must not carry their staff role, if they have one. */
  readonly noStaffRights?: true;
}

export const DEFAULT_REALM = "default";
export const SYSTEM: Caller = { kind: "system", id: "server" };

/**
 * Who may call, from open to closed: anyone; any player or key of the realm; the player concerned
 * or a key; staff or a key; a key; the server's own code. A `staff` command is logged.
 */
export type Access = "public" | "member" | "self" | "staff" | "key" | "system";

/** Such as `PUT /v1/players/{id}/equipped/{slot}`. `{id}` is the player; others are input. */
export type Route = `${"GET" | "POST" | "PUT" | "DELETE"} /${string}`;

interface Declaration<I extends z.ZodObject, O extends z.ZodType, R extends Route | undefined> {
  readonly name: string;
  readonly summary: string;
  readonly route: R;
  readonly access: Access;
  /** What a key needs. Left out: `read` or `play` if players may call it, otherwise `admin`. */
  readonly scope?: Scope;
  /** The least role that may call a `staff` operation. Left out: `admin`. */
  readonly role?: StaffRole;
  /** How many requests a call of a `public` route counts as, where it costs much more than most. */
  readonly weight?: number;
  readonly input: I;
  /** Fields that it does not list are dropped, so nothing leaves by accident. */
  readonly result: O;
}

interface Prefetching {
  /** Documents under the player's id to load along with the player, which saves round trips. */
  readonly uses?: readonly DocumentType[];
}

/** A change of state. It runs in the realm's writer, and happens whole or not at all. */
export interface Command<
  I extends z.ZodObject = z.ZodObject,
  O extends z.ZodType = z.ZodType,
  R extends Route | undefined = Route | undefined,
>
  extends Declaration<I, O, R>, Prefetching {
  readonly kind: "command";
  /** Lets it run for a player who does not exist yet. */
  readonly createsPlayer?: boolean;
  /** Lets a frozen player call it. For what only leaves a game, or guards the player. */
  readonly whileFrozen?: boolean;
  /** Gives it a batch of its own, for bulk work. Every command sees all earlier ones without it. */
  readonly exclusive?: boolean;
  /** For bulk changes that nobody played for: it is exclusive, sends no notice, and claims no badge. */
  readonly silent?: boolean;
  /** @deprecated Use `exclusive`. */
  readonly alone?: boolean;
  /** @deprecated Use `silent`. */
  readonly quiet?: boolean;
  /** @deprecated It has no effect: every command is pipelined. */
  readonly overlaps?: boolean;
  run(ctx: CommandContext, input: z.output<I>): Promise<z.input<O>> | z.input<O>;
}

/** A read of committed state. It never waits for the writer. */
export interface Query<
  I extends z.ZodObject = z.ZodObject,
  O extends z.ZodType = z.ZodType,
  R extends Route | undefined = Route | undefined,
>
  extends Declaration<I, O, R>, Prefetching {
  readonly kind: "query";
  /**
   * Whether a result follows from the content and the player's prefetched documents alone, and not
   * from the time, input, caller or language. HTTP then sends it again until one of those changes.
   */
  cacheable?(result: z.output<O>): boolean;
  run(ctx: QueryContext, input: z.output<I>): Promise<z.input<O>> | z.input<O>;
}

/** Slow work or I/O. It runs outside the writer, and reaches state only through other calls. */
export interface Effect<
  I extends z.ZodObject = z.ZodObject,
  O extends z.ZodType = z.ZodType,
  R extends Route | undefined = Route | undefined,
> extends Declaration<I, O, R> {
  readonly kind: "effect";
  /** Set when the result is a file's bytes or text rather than JSON. */
  readonly file?: { mediaType: string; maxAgeSeconds: number };
  /**
   * Set when the request's body is not JSON to parse. Its untouched bytes fill the input's `field`,
   * and `headers` names the header that fills each of some other fields. The rest are in the query.
   */
  readonly upload?: {
    field: string;
    maxBytes: number;
    headers?: Record<string, string>;
    /** A query with no input that runs before the body is read, and may refuse the upload. */
    check?: Query;
    /** Over HTTP, fills the field with an `UploadedFile` instead, for what is too large for memory. */
    asFile?: boolean;
  };
  run(ctx: EffectContext, input: z.output<I>): Promise<z.input<O>> | z.input<O>;
}

export type Operation = Command | Query | Effect;

/** Left out, an operation has no route, takes no input, and gives an empty result. */
type Declared<Op extends Operation> = Omit<Op, "kind" | keyof typeof DEFAULTS> &
  Partial<Pick<Op, keyof typeof DEFAULTS>>;
const DEFAULTS = { route: undefined, input: Nothing, result: Nothing };

export const command = <
  I extends z.ZodObject = typeof Nothing,
  O extends z.ZodType = typeof Nothing,
  const R extends Route | undefined = undefined,
>(
  declaration: Declared<Command<I, O, R>>,
): Command<I, O, R> => ({ kind: "command", ...DEFAULTS, ...declaration }) as Command<I, O, R>;

export const query = <
  I extends z.ZodObject = typeof Nothing,
  O extends z.ZodType = typeof Nothing,
  const R extends Route | undefined = undefined,
>(
  declaration: Declared<Query<I, O, R>>,
): Query<I, O, R> => ({ kind: "query", ...DEFAULTS, ...declaration }) as Query<I, O, R>;

export const effect = <
  I extends z.ZodObject = typeof Nothing,
  O extends z.ZodType = typeof Nothing,
  const R extends Route | undefined = undefined,
>(
  declaration: Declared<Effect<I, O, R>>,
): Effect<I, O, R> => ({ kind: "effect", ...DEFAULTS, ...declaration }) as Effect<I, O, R>;

export interface Envelope<T = unknown> {
  result: T;
  /** The player's balances after the command. */
  balances: Record<string, number>;
  /** The achievements that the command unlocked for the player. */
  unlocked: string[];
}

export type InputOf<Op extends Operation> = z.input<Op["input"]>;
export type ReplyOf<Op extends Operation> = Op extends { kind: "command" }
  ? Envelope<z.output<Op["result"]>>
  : z.output<Op["result"]>;

/** Everything about a call but its operation and input. */
export interface Call {
  readonly realm: string;
  readonly caller: Caller;
  /** The player whom it concerns. */
  readonly player?: string;
  /** A repeat under the same key, by the same caller, gets the first reply and changes nothing. */
  readonly key?: string;
  /** What was asked, where the input was worked out from that and from state. It tells a repeat. */
  readonly request?: string;
  readonly locale?: Locale;
}

export const isSilent = ({ silent, quiet }: Pick<Command, "silent" | "quiet">): boolean =>
  silent ?? quiet ?? false;

export const isExclusive = (command: Command): boolean =>
  (command.exclusive ?? command.alone ?? false) || isSilent(command);

export const actorOf = ({ kind, id }: Caller): string => `${kind}:${id}`;

/** All that can be told without reading the realm, which leaves out a staff role. */
export function authorize(access: Access, { caller, player }: Call): void {
  if (access === "public" || caller.kind === "system") return;
  if (caller.kind === "anonymous") throw new Refusal("unauthorized");
  const allowed =
    caller.kind === "key"
      ? access !== "system"
      : access === "member" || access === "staff" || (access === "self" && player === caller.id);
  if (!allowed) throw new Refusal("forbidden", { access });
}

export function playerOf(call: Call): string {
  if (call.player === undefined) throw new Error("This call names no player");
  return call.player;
}
