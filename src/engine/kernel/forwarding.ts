// Passes commands to the process that owns their realm. Ownership only saves work: whoever writes,
// the realm's sequence is checked.
import { hash } from "node:crypto";
import { Refusal, type Params } from "../../common/refusal.ts";
import { StoreUnavailable } from "../ledger/storage/port.ts";
import type { Engine } from "./engine.ts";
import type { Feature } from "./feature.ts";
import type { Call, Command, Envelope } from "./operations.ts";

/** A command whose caller and input the sender has checked. */
export interface ForwardedCommand {
  id: string;
  input: Record<string, unknown>;
  call: Call;
}

export type ForwardedOutcome = (
  | { reply: Envelope }
  | { refusal: { code: string; params: Params } }
  | { unavailable: string }
  | { fault: string }
) & {
  /** The realm's, once the command had run. */
  sequence?: number;
};

/** Another process of the install. */
export interface Peer {
  /** Rejects when the answer is lost, and the command may or may not have run. */
  send(command: ForwardedCommand): Promise<ForwardedOutcome>;
}

const PLAIN = new Set<unknown>([Object.prototype, Array.prototype, null]);

/** Whether another process would get the same value. An instance would lose its class. */
function isPlain(value: unknown): boolean {
  if (typeof value !== "object") return typeof value !== "function" && typeof value !== "symbol";
  if (value === null) return true;
  return PLAIN.has(Object.getPrototypeOf(value)) && Object.values(value).every(isPlain);
}

/** Inner commands may share a name, so their ids hold their places in the list. */
const commandsOf = ({ id, operations = [], innerCommands = [] }: Feature): [string, Command][] => [
  ...operations.flatMap((op): [string, Command][] =>
    op.kind === "command" ? [[op.name, op]] : [],
  ),
  ...innerCommands.map((each, at): [string, Command] => [`${id} ${at} ${each.name}`, each]),
];

function outcomeOf(error: unknown): ForwardedOutcome {
  if (error instanceof Refusal) return { refusal: { code: error.code, params: error.params } };
  if (error instanceof StoreUnavailable) return { unavailable: error.message };
  return { fault: (error instanceof Error && error.stack) || String(error) };
}

function replyOf(outcome: ForwardedOutcome): Envelope {
  if ("reply" in outcome) return outcome.reply;
  if ("refusal" in outcome) throw new Refusal(outcome.refusal.code, outcome.refusal.params);
  if ("unavailable" in outcome) throw new StoreUnavailable(outcome.unavailable);
  throw new Error(`A command failed in the process that owns its realm: ${outcome.fault}`);
}

export class Forwarding {
  /** Gives the process that owns a realm, unless this one does. The adapter for peers sets it. */
  ownerOf: ((realm: string) => Peer | undefined) | undefined;
  /** The same in processes that know the same commands. */
  readonly signature: string;
  readonly #engine: Engine;
  readonly #commands: ReadonlyMap<string, Command>;
  readonly #ids: ReadonlyMap<Command, string>;

  constructor(engine: Engine) {
    const commands = engine.features.flatMap(commandsOf);
    this.#engine = engine;
    this.#commands = new Map(commands);
    this.#ids = new Map(commands.map(([id, command]) => [command, id]));
    this.signature = hash("sha256", [...this.#commands.keys()].sort().join(), "base64url");
  }

  /** True too while no other process is known. */
  owns(realm: string): boolean {
    return this.ownerOf?.(realm) === undefined;
  }

  /** Undefined when it is to run here: in a realm of this process, or when no feature lists it. */
  send(
    command: Command,
    input: Record<string, unknown>,
    call: Call,
  ): Promise<Envelope> | undefined {
    const owner = this.ownerOf?.(call.realm);
    const id = owner && this.#ids.get(command);
    if (!owner || id === undefined || !isPlain([input, call])) return undefined;
    return owner.send({ id, input, call }).then(
      (outcome) => {
        if (outcome.sequence) this.#engine.changes.note(call.realm, outcome.sequence);
        return replyOf(outcome);
      },
      (cause: unknown) => {
        // Under a key it takes effect once, whichever of the two processes commits first.
        if (call.key !== undefined) return this.#engine.realms.submit(command, input, call);
        throw new StoreUnavailable("The process that owns the realm gave no answer", { cause });
      },
    );
  }

  /** Runs a peer's command here, even if this process thinks another the owner. Never rejects. */
  async receive({ id, input, call }: ForwardedCommand): Promise<ForwardedOutcome> {
    const { realms, changes } = this.#engine;
    try {
      const command = this.#commands.get(id);
      if (!command) throw new Error(`No command is called "${id}"`);
      if (!realms.ready(call.realm)) await realms.open(call.realm);
      const reply = await realms.submit(command, input, call);
      // A result that cannot be sent fails here, and not with all the others in its frame.
      if (!isPlain(reply.result)) structuredClone(reply.result);
      return { reply, sequence: changes.lastKnown(call.realm) };
    } catch (error) {
      return outcomeOf(error);
    }
  }
}
