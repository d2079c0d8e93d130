import type { InputOf, ReplyOf } from "../engine/index.ts";
import type { Api } from "../guildhall.ts";
import { request, type Connection, type RequestOptions } from "./request.ts";
import { listen, type Listeners } from "./socket.ts";

export { GuildhallError, type Connection, type RequestOptions } from "./request.ts";
export type { Listeners, Notice, SocketStatus } from "./socket.ts";

export type Route = keyof Api;
export type Input<R extends Route> = InputOf<Api[R]>;
export type Reply<R extends Route> = ReplyOf<Api[R]>;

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

/** A client for browsers and Node. Its types come from the server's own declarations. */
export const createClient = (connection: Connection): Client => ({
  call: async (route, input, options = {}) =>
    (await request(connection, route, input, options)) as never,
  listen: (listeners) => listen(connection, listeners),
});
