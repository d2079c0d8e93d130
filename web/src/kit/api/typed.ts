import type { Feature } from "../../../../src/engine/index.ts";
import type { OwnInput, OwnReply, OwnRoute } from "../../../../src/sdk/client/index.ts";
import type { ReadRoute } from "./cache.ts";
import { useCommand, type CommandOptions, type CommandState } from "./commands.ts";
import { useRead, type Read, type ReadOptions } from "./reads.ts";

type OwnRead<Own extends Feature> = Extract<OwnRoute<Own>, `GET ${string}`>;

interface OwnHooks<Own extends Feature> {
  useRead: <R extends OwnRead<Own>>(
    route: R,
    input: OwnInput<Own, R>,
    options?: ReadOptions,
  ) => Read<OwnReply<Own, R>>;
  useCommand: <R extends Exclude<OwnRoute<Own>, OwnRead<Own>>>(
    route: R,
    options?: CommandOptions<ReadRoute | OwnRead<Own>>,
  ) => CommandState<OwnInput<Own, R>, OwnReply<Own, R>>;
}

/** The same hooks, typed for a plugin's routes: `hooksFor<typeof digging>()`. */
export const hooksFor = <Own extends Feature>(): OwnHooks<Own> =>
  ({ useRead, useCommand }) as never;
