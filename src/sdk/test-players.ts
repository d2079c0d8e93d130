import { DEFAULT_REALM, type InputOf, type Operation, type ReplyOf } from "../engine/index.ts";
import type { Api, CallOptions, Guildhall } from "../guildhall.ts";

/** A player in a test. Everything but `grant` acts with the player's own rights. */
export interface TestPlayer {
  readonly id: string;
  /** Calls an operation by its declaration or its route. A refusal is thrown, with its `code`. */
  call<R extends keyof Api>(
    route: R,
    input?: InputOf<Api[R]>,
    options?: CallOptions,
  ): Promise<ReplyOf<Api[R]>>;
  call<Op extends Operation>(
    operation: Op,
    input?: InputOf<Op>,
    options?: CallOptions,
  ): Promise<ReplyOf<Op>>;
  call(route: string, input?: object, options?: CallOptions): Promise<unknown>;
  /** The profile, with balances, stats and items. */
  read(): Promise<ReplyOf<Api["GET /v1/players/{id}"]>>;
  /** Types a chat command, such as `.balance`, and gives the screen that answers it. */
  chat(text: string, options?: CallOptions): Promise<ReplyOf<Api["POST /v1/players/{id}/chat"]>>;
  /** Gives the player money, in coins unless another currency is named. */
  grant(amount: number, currency?: string): Promise<unknown>;
}

export interface TestPlayers {
  /** Creates a player, whose name is the id unless one is given. */
  join(this: void, id: string, name?: string, realm?: string): Promise<TestPlayer>;
  /** Acts as a player who exists. */
  as(this: void, id: string, realm?: string): TestPlayer;
}

export function testPlayers(hall: Pick<Guildhall, "call">): TestPlayers {
  function as(id: string, realm = DEFAULT_REALM): TestPlayer {
    const own: CallOptions = { realm, player: id, caller: { kind: "player", id } };
    const call = ((operation: Operation, input = {}, options?: CallOptions) =>
      hall.call(operation, input, { ...own, ...options })) as TestPlayer["call"];
    return {
      id,
      call,
      read: () => call("GET /v1/players/{id}"),
      chat: (text, options) => call("POST /v1/players/{id}/chat", { text }, options),
      grant: (amount, currency = "coins") =>
        hall.call("POST /v1/players/{id}/grants", { currency, amount }, { realm, player: id }),
    };
  }
  return {
    as,
    async join(id, name = id, realm = DEFAULT_REALM) {
      await hall.call("PUT /v1/players/{id}", { name }, { realm, player: id });
      return as(id, realm);
    },
  };
}
