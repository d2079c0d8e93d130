import type { Command } from "../engine/index.ts";
import type { Audience } from "./announcements.ts";
import type { Draft } from "./screen.ts";

/** How a notice for one player becomes a direct message, on a surface that has those. */
export interface Messenger<Data = unknown> {
  /** The type that was given to `ctx.notify`. */
  readonly type: string;
  /** In the player's language, with no buttons. Nothing is sent for undefined. */
  screen(reader: Audience, data: Data, sentAt: number): Draft | undefined;
  /** Another player causes it, so it goes only to those who have used the surface themselves. */
  readonly unsolicited?: boolean;
  /** Runs for the player, with the notice's data as its input, when they take no such messages. */
  readonly undelivered?: Command;
}

export const messenger = <Data>(declaration: Messenger<Data>): Messenger => declaration;
