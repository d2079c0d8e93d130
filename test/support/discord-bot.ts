// The real bot between a real server and the stand-in, and members who use it as people do.
import { expect, onTestFinished, vi } from "vitest";
import { webAppOf } from "../../src/adapters/cli/discord.ts";
import * as dotCommands from "../../src/adapters/discord/dot-commands.ts";
import { startBot } from "../../src/adapters/discord/index.ts";
import * as interactions from "../../src/adapters/discord/interactions.ts";
import { controlsOf, textsOf } from "./discord-limits.ts";
import { MANAGE_SERVER, VIEW_CHANNEL } from "./discord-servers.ts";
import { channelOf, EPHEMERAL, EVERYDAY_RIGHTS, openDiscord, SERVER, TOKEN } from "./discord.ts";
import { openServer } from "./hall.ts";

// The handlers run as they are. Watching them tells when a reply, frames and all, is complete.
const onInteraction = () => vi.spyOn(interactions, "onInteraction");
const onMessage = () => vi.spyOn(dotCommands, "onMessage");

export const ANN = { id: "900000000000000001", username: "ann", global_name: "Ann" };
export const BOB = { id: "900000000000000002", username: "bob", global_name: "Bob" };

const QUICK = {
  defer: 60_000,
  suggest: 60_000,
  frame: 0,
  announce: 10,
  live: 10,
  direct: 0,
  retry: 10,
  voice: 10,
  lease: 300_000,
};

export const until = (condition) => vi.waitUntil(condition, { timeout: 30_000, interval: 2 });

/** What a reader sees of a message's embed, without the backslashes that Discord hides. */
export const shown = (message) => textsOf(message).join("\n").replace(/\\(.)/g, "$1");

export const isPrivate = (message) => (message.flags & EPHEMERAL) !== 0;

/** The button, or the option of a select, whose label or command fits. */
export function controlOn(message, pattern) {
  const all = controlsOf(message).flatMap((each) => each.options ?? each);
  const found = all.find((c) => pattern.test(c.label) || pattern.test(c.custom_id ?? c.value));
  if (!found) throw new Error(`No ${pattern} among ${all.map(({ label }) => label).join(", ")}`);
  return found;
}

async function handled(watch, send) {
  const { mock } = watch();
  const from = mock.calls.length;
  const sent = send();
  const place = () => mock.calls.findIndex((call, at) => at >= from && call[1].id === sent.id);
  await until(() => place() >= 0);
  await mock.results[place()].value.catch(() => undefined);
  return sent;
}

/** Someone in a server. Each deed resolves to its exchange, whose `message` is the reply. */
export function memberOf(discord, user, options = {}) {
  const { server = SERVER, nick = null, manager = false, botRights = EVERYDAY_RIGHTS } = options;
  const { channel = { id: channelOf(server), type: 0 } } = options;
  const home = discord.servers.get(server);
  const arrived = home.members.get(user.id) ?? home.admit(user);
  if (options.roles) arrived.roles = options.roles.map(({ id }) => id);
  function member() {
    const now = home.members.get(user.id) ?? arrived;
    const permissions = String(home.rightsOf(now) | (manager ? MANAGE_SERVER : 0n));
    return { ...now, user, nick, permissions };
  }
  const place = () => ({
    guild_id: server,
    channel,
    member: member(),
    app_permissions: String(home.hides(channel.id) ? botRights & ~VIEW_CHANNEL : botRights),
  });

  async function act(type, data, source, onSent) {
    const exchange = await handled(onInteraction, () => {
      const sent = discord.interact({ ...place(), type, data }, source);
      onSent?.(sent);
      return sent;
    });
    return Object.assign(exchange, { message: exchange.followUps.at(-1) ?? exchange.original });
  }

  /** Like Discord's own app, it can send only what was registered. */
  function commandData(path, values, focused) {
    const [name, sub] = path.split(" ");
    const root = discord.commands.get(server).find((command) => command.name === name);
    const leaf = sub ? root?.options.find((option) => option.name === sub) : root;
    if (!leaf || leaf.options[0]?.type === 1) throw new Error(`/${path} is not registered`);
    const resolved = { users: {}, members: {}, roles: {}, channels: {}, attachments: {} };
    const given = Object.entries(values).map(([option, value]) => {
      const { type } = leaf.options.find((each) => each.name === option);
      if (type < 6) return { name: option, type, value, focused: option === focused };
      if (value.username) {
        resolved.users[value.id] = value;
        const { roles = [], joined_at } = home.members.get(value.id) ?? {};
        resolved.members[value.id] = { roles, joined_at, permissions: "0", nick: value.nick };
      } else resolved[{ 7: "channels", 11: "attachments" }[type] ?? "roles"][value.id] = value;
      return { name: option, type, value: value.id };
    });
    const nested = sub ? [{ name: sub, type: 1, options: given }] : given;
    return { id: "1", name, type: 1, options: nested, resolved };
  }

  return {
    id: `discord:${user.id}`,
    roles: () => member().roles,
    slash: (path, values = {}, onSent) => act(2, commandData(path, values), undefined, onSent),
    async complete(path, option, text) {
      const { ack } = await act(4, commandData(path, { [option]: text }, option));
      return ack.data.choices;
    },
    /** Presses a button or picks an option, given itself or a pattern. */
    press(message, wanted, onSent) {
      const { custom_id, value } = wanted instanceof RegExp ? controlOn(message, wanted) : wanted;
      if (custom_id) return act(3, { component_type: 2, custom_id }, message, onSent);
      const select = controlsOf(message).find((c) => c.options?.some((o) => o.value === value));
      return act(3, { component_type: 3, custom_id: select.custom_id, values: [value] }, message);
    },
    submit({ ack, source }, value) {
      const { custom_id, components } = ack.data;
      const component = { type: 4, custom_id: components[0].component.custom_id, value };
      return act(5, { custom_id, components: [{ type: 18, component }] }, source);
    },
    /** Discord's gateway delivers an interaction a second time. */
    repeat: ({ payload }) =>
      handled(onInteraction, () => (discord.dispatch("INTERACTION_CREATE", payload), payload)),
    react: (message, emoji, how) => discord.reactions.set(message, emoji, user, true, how),
    unreact: (message, emoji, how) => discord.reactions.set(message, emoji, user, false, how),
    directMessages: () => discord.posted(user.id),
    /** Writes in the channel, and gives the bot's new messages. */
    async write(content, mentions = []) {
      const from = discord.messages.length;
      const message = {
        id: discord.newId(),
        type: 0,
        guild_id: server,
        channel_id: channelOf(server),
        author: user,
        member: member(),
        content,
        mentions,
      };
      await handled(onMessage, () => (discord.dispatch("MESSAGE_CREATE", message), message));
      return discord.messages.slice(from);
    },
  };
}

/** Starts a bot, and does not wait for it. */
export function runBot(hall, discord, { pace, publicUrl = hall.url, ...options } = {}) {
  const logs = [];
  const bot = startBot(hall.engine, {
    token: TOKEN,
    web: webAppOf(hall.engine, publicUrl),
    log: (line) => logs.push(line),
    pace: { ...QUICK, ...pace },
    ...options,
    api: discord.api,
  });
  onTestFinished(() => bot.stop());
  const logged = (pattern) => until(() => logs.find((line) => pattern.test(line)));
  return { ...bot, logs, logged };
}

/** A server, the stand-in and a bot that is ready. Other options go to `openServer`. */
export async function openBot({ bot: botOptions, servers = [SERVER], discord, ...options } = {}) {
  const hall = await openServer(options);
  discord ??= await openDiscord({ servers, clock: hall.clock });
  const bot = runBot(hall, discord, botOptions);
  for (const server of servers) await bot.logged(new RegExp(`${server}.* plays in`));
  return {
    hall,
    discord,
    bot,
    ann: memberOf(discord, ANN),
    bob: memberOf(discord, BOB),
    manager: memberOf(discord, ANN, { manager: true }),
    /** No fault, nothing that Discord refused, and no message that could ping anyone. */
    expectNoTrouble() {
      expect(hall.errors).toEqual([]);
      expect(discord.refused).toEqual([]);
      for (const body of discord.sent) expect(body.allowed_mentions).toEqual({ parse: [] });
    },
    /** Stops the bot and the server, and starts both again on the same database. */
    async restart(meanwhile) {
      await bot.stop();
      await meanwhile?.();
      await hall.stop();
      await hall.close();
      const { database, clock } = hall;
      return openBot({ ...options, bot: botOptions, servers, discord, database, clock });
    },
  };
}
