import type { Feature, InputOf, Operation, ReplyOf } from "../../engine/index.ts";
import type { Api } from "../../guildhall.ts";
import type { NarrowInput, NarrowReply } from "./content-ids.ts";
import { request, type Connection, type RequestOptions } from "./request.ts";
import { listen, type Listeners } from "./socket.ts";

export { GuildhallError, newKey, type Connection, type RequestOptions } from "./request.ts";
export type { Listeners, Notice, SocketStatus } from "./socket.ts";

/** A file to upload. A `File` is a `Blob`. */
export type Upload = Uint8Array | ArrayBuffer | Blob;
type Field<Value> = [Extract<Value, Uint8Array>] extends [never] ? Value : Upload;

type Sent<Fields> = Fields[keyof Fields] extends infer Value
  ? [Extract<Value, Uint8Array>] extends [never]
    ? Fields
    : { [Name in keyof Fields]: Field<Fields[Name]> }
  : never;

export type Route = keyof Api;
export type Input<R extends Route> = Sent<NarrowInput<ContentIds, R, InputOf<Api[R]>>>;
export type Reply<R extends Route> = Received<Api[R]>;

/** `guildhall types` fills this with a content file's ids. While it is empty, any string is an id. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface ContentIds {}

/** Bytes arrive plain, whatever they were on the server, and a stream of JSON arrives parsed. */
type Received<Op extends Operation> =
  ReplyOf<Op> extends ReadableStream
    ? Record<string, unknown>
    : ReplyOf<Op> extends Uint8Array | AsyncIterable<Uint8Array>
      ? Uint8Array<ArrayBuffer>
      : NarrowReply<ContentIds, Op["route"], ReplyOf<Op>>;

export interface Client {
  /**
   * Calls a route such as `POST /v1/players/{id}/purchases`. The input fills the path's other
   * parameters, and the rest of it is the query or the body.
   * @throws GuildhallError
   */
  call<R extends Route>(route: R, input: Input<R>, options?: RequestOptions): Promise<Reply<R>>;
  /** Hears the realm's notices, reconnecting as needed. Returns the way to stop. */
  listen(listeners: Listeners): () => void;
}

type OperationsOf<Own extends Feature> = NonNullable<Own["operations"]>[number];
type OperationAt<Own extends Feature, R> = Extract<OperationsOf<Own>, { route: R }>;

export type OwnRoute<Own extends Feature> = NonNullable<OperationsOf<Own>["route"]>;
export type OwnInput<Own extends Feature, R> = Sent<InputOf<OperationAt<Own, R>>>;
export type OwnReply<Own extends Feature, R> = Received<OperationAt<Own, R>>;

/** The routes of a maker's own features. */
export interface OwnCalls<Own extends Feature> {
  call<R extends OwnRoute<Own>>(
    route: R,
    input: OwnInput<Own, R>,
    options?: RequestOptions,
  ): Promise<OwnReply<Own, R>>;
}

/**
 * A client for browsers and Node. Its types come from the server's own declarations, and
 * `createClient<typeof myFeature>(…)` adds those of your own features.
 */
export function createClient(connection: Connection): Client;
export function createClient<Own extends Feature>(connection: Connection): Client & OwnCalls<Own>;
export function createClient(connection: Connection): Client {
  return {
    call: async (route, input, options = {}) =>
      (await request(connection, route, input, options)) as never,
    listen: (listeners) => listen(connection, listeners),
  };
}
