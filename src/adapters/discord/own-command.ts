// What the commands that exist only in Discord are made of.
import { ArgumentError, type Args, type Chat, type ChatCommand } from "../../chat/index.ts";
import type { Draft, Param, ParamsByName } from "../../chat/index.ts";
import { isLoopback, type Engine, type StaffRole } from "../../engine/index.ts";
import type { Translator } from "../../i18n/index.ts";
import type { RestApi } from "./api.ts";
import type { WebApp } from "./options.ts";
import type { Membership } from "./port.ts";
import type { Servers } from "./servers.ts";
import type { Choices } from "./staff/choices.ts";
import type { Credentials, Standing } from "./staff/rank.ts";

/** Where in Discord a command was given, and with which rights. */
export interface Place extends Credentials, Membership {
  server: string;
  channel: string;
  channelName: string;
  /** For a thread, the channel that holds it. */
  parent: string | null;
  /** Whether the bot may post an embed in the channel. */
  postable: boolean;
  /** Whether the bot can view the channel. If not, it can answer there, but never edit later. */
  visible: boolean;
}

export interface OwnCommandContext extends Place, Standing {
  engine: Engine;
  api: RestApi;
  servers: Servers;
  web: WebApp;
  chosen: Choices;
  /** The role that the bot vouches for. */
  rank: StaffRole | undefined;
}

export interface OwnCommand<P extends ParamsByName = ParamsByName> extends Omit<
  ChatCommand<P>,
  "run"
> {
  run(chat: Chat, args: Args<P>, scene: OwnCommandContext): Promise<Draft>;
}

export const ownCommand = <P extends ParamsByName>(command: OwnCommand<P>): OwnCommand => ({
  ...command,
  private: true,
});

/** The id of a role or a channel: picked, mentioned or typed. */
export const mentioned = (kind: "role" | "channel"): Param<string> => {
  const idIn = (word: string): string | undefined =>
    /^(?:<(?:@&|#))?(\d{17,20})>?$/.exec(word)?.[1];
  return {
    kind,
    fits: (word) => idIn(word) !== undefined,
    read(_chat, text) {
      const id = idIn(text);
      if (!id) throw new ArgumentError("invalid_mention", text);
      return id;
    },
  };
};

export const linkTo = (t: Translator, url: string): Pick<Draft, "link" | "footer"> => ({
  link: url,
  footer: isLoopback(url) ? t.say("discord.link.loopback") : undefined,
});
