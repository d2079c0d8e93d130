import { ApplicationFlags as Flag, REST, RESTJSONErrorCodes as Code, Routes } from "discord.js";
import { TeamMemberMembershipState, TeamMemberRole } from "discord.js";
import type { APIApplication, APIGuild, APIGuildMember, APIUser } from "discord.js";
import type { RESTAPIPartialCurrentUserGuild as PartialGuild } from "discord.js";

import { memberFrom, type Member } from "./members.ts";
import type { BotOptions } from "./options.ts";
import { pagesOf } from "./paging.ts";
import type { Application, ChannelPlace, DiscordApi, Membership, Survey } from "./port.ts";
import { surveyOf, type Channel } from "./survey.ts";
import { badToken, codeOf, isWellFormed } from "./errors.ts";

const SERVERS_PAGE = 200;
const MEMBERS_PAGE = 1000;

/** Turns the errors that mean "there is none" into undefined. */
const unless =
  (...codes: unknown[]) =>
  (error: unknown): undefined => {
    if (!codes.includes(codeOf(error))) throw error;
  };

function operatorsOf({ owner, team }: APIApplication): string[] {
  if (!team) return owner ? [owner.id] : [];
  const able = team.members.filter(
    ({ membership_state: state, role }) =>
      state === TeamMemberMembershipState.Accepted && role !== TeamMemberRole.ReadOnly,
  );
  return [team.owner_user_id, ...able.map(({ user }) => user.id)];
}

/** Discord's REST API, with no gateway. It waits out rate limits, and retries a server's error. */
export class RestApi implements DiscordApi {
  readonly #rest: REST;
  readonly #token: string;
  #user: APIUser | undefined;

  constructor({ token, api }: Pick<BotOptions, "token" | "api">) {
    this.#token = token;
    this.#rest = new REST({ ...(api && { api }) }).setToken(token);
  }

  async application(): Promise<Application> {
    const found = await this.#get<APIApplication>(Routes.currentApplication());
    const has = (flags: number): boolean => (found.flags & flags) !== 0;
    return {
      id: found.id,
      operators: operatorsOf(found),
      isPublic: found.bot_public,
      intents: {
        members: has(Flag.GatewayGuildMembers | Flag.GatewayGuildMembersLimited),
        messageContent: has(Flag.GatewayMessageContent | Flag.GatewayMessageContentLimited),
      },
    };
  }

  async user(): Promise<APIUser> {
    return (this.#user ??= await this.#get<APIUser>(Routes.user()));
  }

  async servers(): Promise<PartialGuild[]> {
    const all: PartialGuild[] = [];
    const pages = this.#pages<PartialGuild>(Routes.userGuilds(), SERVERS_PAGE, ({ id }) => id);
    for await (const page of pages) all.push(...page);
    return all;
  }

  async survey(server: string): Promise<Survey | undefined> {
    const { id } = await this.user();
    const guild = await this.#get<APIGuild>(Routes.guild(server)).catch(
      unless(Code.UnknownGuild, Code.MissingAccess),
    );
    if (!guild) return undefined;
    const [bot, channels] = await Promise.all([
      this.member(server, id),
      this.#get<Channel[]>(Routes.guildChannels(server)),
    ]);
    return bot && surveyOf(guild, channels, { id, roles: bot.roles });
  }

  async member(server: string, user: string): Promise<Membership | undefined> {
    const found = await this.#get<APIGuildMember>(Routes.guildMember(server, user)).catch(
      unless(Code.UnknownMember, Code.UnknownUser),
    );
    return found && { roles: found.roles, joinedAt: Date.parse(found.joined_at ?? "") || 0 };
  }

  /** Someone who need not be in any of the bot's servers. */
  async account(user: string): Promise<Member | undefined> {
    const found = await this.#get<APIUser>(Routes.user(user)).catch(unless(Code.UnknownUser));
    return found && memberFrom("", found);
  }

  async channelHolding(channel: string): Promise<ChannelPlace | undefined> {
    try {
      const found = await this.#get<Channel>(Routes.channel(channel));
      return { server: found.guild_id, parent: found.parent_id ?? undefined };
    } catch (error) {
      if (codeOf(error) === Code.MissingAccess) return { hidden: true };
      return unless(Code.UnknownChannel)(error);
    }
  }

  /** Needs the Server Members intent. Discord has no filter, so this reads the whole server. */
  async *holdersOf(server: string, role: string): AsyncGenerator<Member> {
    const route = Routes.guildMembers(server);
    for await (const page of this.#pages<APIGuildMember>(route, MEMBERS_PAGE, (m) => m.user.id)) {
      for (const member of page) {
        const { user, roles } = member;
        if (user.bot || !(role === server || roles.includes(role))) continue;
        yield memberFrom(server, user, member);
      }
    }
  }

  /** Safe to repeat. The reason goes in the server's audit log. */
  async giveRole(server: string, user: string, role: string, reason: string): Promise<void> {
    await this.#rest.put(Routes.guildMemberRole(server, user, role), { reason });
  }

  /** Safe to repeat, like `giveRole`. */
  async takeRole(server: string, user: string, role: string, reason: string): Promise<void> {
    await this.#rest.delete(Routes.guildMemberRole(server, user, role), { reason });
  }

  async #get<T>(route: `/${string}`, query?: URLSearchParams): Promise<T> {
    if (!isWellFormed(this.#token)) throw badToken();
    // The library forgets a token once it is refused, and would then fail in other words.
    return (await this.#rest.setToken(this.#token).get(route, { query })) as T;
  }

  #pages<T>(route: `/${string}`, size: number, idOf: (row: T) => string): AsyncGenerator<T[]> {
    return pagesOf((query) => this.#get<T[]>(route, query), size, idOf);
  }
}
