import { once, setMaxListeners } from "node:events";
import { setImmediate } from "node:timers/promises";
import { Events, RESTJSONErrorCodes as Code, type Client, type Guild } from "discord.js";
import { SECOND } from "../../engine/index.ts";
import { followActivity } from "./activity/index.ts";
import { levelUpSender } from "./activity/level-ups.ts";
import { AnnouncementSender } from "./announcements.ts";
import { connect } from "./connection.ts";
import { within } from "./delivery.ts";
import { watchDepartures } from "./departures.ts";
import type { Dispatcher } from "./dispatcher.ts";
import { DirectMessageSender } from "./direct-messages.ts";
import { onMessage } from "./dot-commands.ts";
import { membershipOf, onInteraction } from "./interactions.ts";
import { LiveMessages } from "./live.ts";
import { followMembers } from "./member-events.ts";
import { memberFinder } from "./member-finder.ts";
import { noteRoles } from "./members.ts";
import type { BotOptions, Pace } from "./options.ts";
import { registrar } from "./registration.ts";
import { roleGiver } from "./roles/giver.ts";
import { followThreads } from "./threads.ts";
import { adviceOn, codeOf, inviteLink, ExplainedError } from "./errors.ts";

/** How long an ending session waits for its replies, and then for the gateway to close. */
const CLOSE_WAIT = 3 * SECOND;

export interface Session extends Omit<BotOptions, "pace"> {
  dispatcher: Dispatcher;
  pace: Pace;
}

/**
 * One gateway session. It returns when the signal aborts, and throws when the connection is lost
 * for good.
 */
export async function runSession(session: Session, stopping: AbortSignal): Promise<void> {
  const { dispatcher, pace, log, retention } = session;
  const { onError } = dispatcher.engine;
  const lost = new AbortController();
  const signal = AbortSignal.any([stopping, lost.signal]);
  // Every server's jobs wait on it.
  setMaxListeners(0, signal);
  // A failure here is ignored, since signing in fails in the same way and explains it.
  const asking = dispatcher.api.application().catch(() => undefined);
  const joins = (await within(CLOSE_WAIT, asking))?.intents.members ?? false;
  const connection = connect({ ...session, joins }, (cause) => lost.abort(cause));
  const { client } = connection;

  const tasks = new Set<Promise<void>>();
  function start(work: () => Promise<void>, onFailure = onError): void {
    if (signal.aborted) return;
    const task = work()
      .catch(onFailure)
      .finally(() => tasks.delete(task));
    tasks.add(task);
  }

  const around = { dispatcher, client, pace, log, signal, start };
  const live = new LiveMessages(around);
  const sender = new DirectMessageSender(around);
  const commands = registrar(around);
  const service = { dispatcher, pace, live, parentOf: followThreads(client) };

  const unanswered = (channel: string | null) => (error: unknown) => {
    // Discord sent the same interaction twice, and has its answer already.
    if (codeOf(error) === Code.InteractionHasAlreadyBeenAcknowledged) return;
    // A bug of the bot's own, which no advice would mend.
    if (error instanceof TypeError) return onError(error);
    log(`A reply in channel ${channel} was not delivered. ${adviceOn(error)}`);
  };

  /** In order of joining, so that the first server is the one that gets `default`. */
  async function welcome(guilds: Guild[]): Promise<void> {
    const joined = (guild: Guild): number => guild.joinedTimestamp || Number.MAX_SAFE_INTEGER;
    for (const guild of guilds.sort((a, b) => joined(a) - joined(b))) {
      const { realm } = await dispatcher.servers.bindingOf(guild.id);
      await noteRoles(dispatcher.engine, realm, guild.id, [...guild.roles.cache.values()]);
      await sender.follow(realm);
      await live.resume(realm);
    }
  }
  const startOver = (error: unknown): void => {
    onError(error);
    lost.abort(new ExplainedError("A server could not be given its realm. Check the database."));
  };

  async function begin(ready: Client<true>): Promise<void> {
    // When the servers arrive in the same packet as the greeting, the client is announced as ready
    // a moment before it knows who it is.
    await setImmediate();
    const { user, application, guilds } = ready;
    log(`Signed in as ${user.username}. Invite the bot with ${inviteLink(application.id)}`);
    start(() => new AnnouncementSender(around).run());
    start(() => sender.run());
    start(() => roleGiver(around).run());
    const welcoming = welcome([...guilds.cache.values()]);
    // A server that was down until now, or added the bot while it was offline, becomes available.
    for (const arrival of [Events.GuildCreate, Events.GuildAvailable] as const) {
      client.on(arrival, (guild) =>
        start(async () => {
          await welcoming;
          await welcome([guild]);
          commands.wake(guild.id);
        }, startOver),
      );
    }
    await welcoming;
    start(() => levelUpSender(around).run());
    start(() => commands.run());
    start(() => memberFinder(around).run());
    if (retention) start(() => watchDepartures(around, retention));
  }

  client.once(Events.ClientReady, (ready) => start(() => begin(ready), startOver));
  client.on(Events.InteractionCreate, (interaction) =>
    start(() => onInteraction(service, interaction), unanswered(interaction.channelId)),
  );
  client.on(Events.GuildMemberAdd, (member) =>
    start(() => dispatcher.greet(member.guild.id, member.id, membershipOf(member))),
  );
  if (session.dotCommands) {
    client.on(Events.MessageCreate, (message) =>
      start(() => onMessage(service, message), unanswered(message.channelId)),
    );
  }
  followMembers(around);
  followActivity(around);
  client.on(Events.Error, onError);

  if (!signal.aborted) connection.open();
  if (!signal.aborted) await once(signal, "abort");
  await within(CLOSE_WAIT, Promise.all(tasks));
  await within(CLOSE_WAIT, connection.close());
  if (!stopping.aborted) throw lost.signal.reason;
}
