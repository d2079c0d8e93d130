// What operations may ask of Discord. This file loads without discord.js, which api.ts needs.
import { z } from "zod";
import { Refusal, type EffectContext, type Port } from "../../engine/index.ts";

/** Why the bot cannot, or must not, hand out a role. */
export const ROLE_OBSTACLES = ["built_in", "dangerous", "no_permission", "role_order"] as const;

export const SurveyedRole = z.object({
  id: z.string(),
  name: z.string(),
  color: z.string().nullable(),
  rank: z.int().describe("Its place from the bottom, where @everyone is 0."),
  manages: z.boolean().describe("It has Manage Server."),
  obstacle: z.enum(ROLE_OBSTACLES).nullable().describe("Why it cannot be a reward."),
});
export type SurveyedRole = z.output<typeof SurveyedRole>;

export const SurveyedChannel = z.object({
  id: z.string(),
  name: z.string(),
  postable: z.boolean().describe("The bot may post an embed there."),
  lacks: z.array(z.string()).describe("The permissions that the bot needs there and lacks."),
});
export type SurveyedChannel = z.output<typeof SurveyedChannel>;

/** A server as the bot sees it now. */
export interface Survey {
  name: string;
  owner: string;
  /** The permissions that the bot needs in the server as a whole, and lacks. */
  lacks: string[];
  /** Discord leaves out the channels that the bot cannot view, and does not say if there are any. */
  seesEveryChannel: boolean;
  /** The highest first. */
  roles: SurveyedRole[];
  /** Those that take messages, without threads. */
  channels: SurveyedChannel[];
  /** The categories and forums, which hold channels and threads. */
  groups: { id: string; name: string }[];
}

export interface Membership {
  roles: readonly string[];
  joinedAt: number;
}

/** Where a channel is. Of one that the bot cannot view, Discord tells only that it exists. */
export interface ChannelPlace {
  server?: string;
  parent?: string;
  hidden?: boolean;
}

export interface Application {
  id: string;
  /** The users who own it, and so can take its token: whoever runs this Guildhall. */
  operators: string[];
  isPublic: boolean;
  intents: { members: boolean; messageContent: boolean };
}

/** Each method throws when Discord does not answer. */
export interface DiscordApi {
  application(): Promise<Application>;
  /** Undefined when the bot is not in the server. */
  survey(server: string): Promise<Survey | undefined>;
  member(server: string, user: string): Promise<Membership | undefined>;
  /** Undefined when there is no such channel. */
  channelHolding(channel: string): Promise<ChannelPlace | undefined>;
}

/** Provided in every process that has the token, also while another runs the bot. */
export const DISCORD_API: Port<DiscordApi> = { name: "Discord's API" };

/** Asks Discord for a caller who is waiting, and so needs a refusal rather than a retry. */
export async function askDiscord<T>(
  { engine }: Pick<EffectContext, "engine">,
  ask: (api: DiscordApi) => Promise<T>,
): Promise<T> {
  const api = engine.port(DISCORD_API);
  if (!api) throw new Refusal("no_bot");
  try {
    return await ask(api);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    engine.onError(error);
    throw new Refusal("discord_unreachable");
  }
}
