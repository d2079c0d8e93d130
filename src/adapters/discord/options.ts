import type { Client } from "discord.js";
import { MINUTE, SECOND } from "../../engine/index.ts";
import type { Dispatcher } from "./dispatcher.ts";

/** What the bot needs of the web app. */
export interface WebApp {
  /** A single-use address that signs a player in, and the milliseconds that it lasts. */
  signInLink(realm: string, player: string): Promise<{ url: string; lifetime: number }>;
  setSignUp(realm: string, open: boolean): Promise<void>;
}

/** In milliseconds. */
export const PACE = {
  /**
   * Deferring fixes who sees the reply, so a quick one is waited for. The rest of a second is left
   * for a busy event loop, and for a reply's pictures, which go up with the acknowledgement.
   */
  defer: 400,
  /** Suggestions cannot be deferred, and Discord allows three seconds. */
  suggest: 2 * SECOND,
  frame: 700,
  /** Between two looks at the outbox; what arrives in between shares a message. */
  announce: 2 * SECOND,
  /** Between two edits of live messages in one channel, where Discord allows about one a second. */
  live: 1500,
  /** Between two direct messages. Discord blocks a bot that opens many at once. */
  direct: 500,
  /** The first wait after a failure. It doubles with each one that follows. */
  retry: 5 * SECOND,
  /** Between two payments for time in voice channels. */
  voice: 10 * SECOND,
  lease: 15 * SECOND,
  /** Between two checks for servers that have removed the bot. */
  departures: 10 * MINUTE,
};
export type Pace = typeof PACE;

/** What the background jobs of one session share. */
export interface SessionContext {
  dispatcher: Dispatcher;
  client: Client;
  pace: Pace;
  log: (line: string) => void;
  signal: AbortSignal;
  /** Runs work that the session waits for when it ends. */
  start: (work: () => Promise<void>) => void;
}

/** How long a server's own realm is kept after the server removes the bot. */
export interface Retention {
  days: number;
  deleteRealm(realm: string): Promise<void>;
}

export interface BotOptions {
  token: string;
  /** The base of Discord's REST API, which in turn names the gateway. */
  api?: string;
  /** Also answers `.name`, which needs the privileged Message Content intent. */
  dotCommands?: boolean;
  web: WebApp;
  /** Left out, realms are kept for ever. */
  retention?: Retention;
  /** Tells the operator something, in one line. */
  log: (line: string) => void;
  pace?: Partial<Pace>;
}

export interface Bot {
  /** Finishes the replies that are under way, leaves Discord, and hands back the lease. */
  stop(): Promise<void>;
}
