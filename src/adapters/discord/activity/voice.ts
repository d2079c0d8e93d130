import { Events, GatewayDispatchEvents as Gateway } from "discord.js";
import type { APIBaseVoiceState, GatewayDispatchPayload } from "discord.js";
import type { GatewayGuildCreateDispatchData } from "discord.js";
import { documentsOf, playerOfUser } from "../../../chat/index.ts";
import { activityIn, earnForVoice } from "../../../community/activity/index.ts";
import { isTemporary, MINUTE, Refusal, repeat, SYSTEM } from "../../../engine/index.ts";
import { enrol, memberFrom } from "../members.ts";
import type { SessionContext } from "../options.ts";
import { Calls, type Stay } from "./calls.ts";
import { channelsAround } from "./places.ts";

/** `suppress` is set on a stage's audience. */
const canTalk = ({ mute, deaf, self_mute, self_deaf, suppress }: APIBaseVoiceState): boolean =>
  !(mute || deaf || self_mute || self_deaf || suppress);

/**
 * Turns time in voice channels into XP. Each minute is paid as it is completed, so a restart costs
 * at most the one that had begun. Time in which the bot is not connected does not count.
 */
export class VoiceCounter {
  readonly #around: SessionContext;
  /** By server. */
  readonly #calls = new Map<string, Calls>();
  #isConnected = false;

  constructor(around: SessionContext) {
    this.#around = around;
    // discord.js forgets most members, and with them who among those in a call is a bot.
    around.client.on(Events.Raw, (event: GatewayDispatchPayload) => this.#hear(event));
    around.client.on(Events.ShardReconnecting, () => this.#setConnected(false));
    around.client.on(Events.ShardDisconnect, () => this.#setConnected(false));
  }

  async run(): Promise<void> {
    const { dispatcher, pace, signal } = this.#around;
    await repeat({ rest: pace.voice, signal, onError: dispatcher.engine.onError }, () =>
      this.payAll(),
    );
    await this.payAll();
  }

  async payAll(): Promise<void> {
    const { client, dispatcher } = this.#around;
    const servers = [...this.#calls].filter(([, calls]) => !calls.isEmpty);
    for (const [server] of servers) this.#look(server);
    // Until then, servers have not been given their realms in the order of joining.
    if (!client.readyAt) return;
    await Promise.all(
      servers.map(([server, calls]) => this.#payIn(server, calls).catch(dispatcher.engine.onError)),
    );
  }

  /** A server's calls, counted up to now. */
  #look(server: string): Calls {
    const calls = this.#calls.get(server) ?? new Calls();
    this.#calls.set(server, calls);
    if (this.#isConnected) calls.advance(this.#around.dispatcher.engine.now());
    else calls.pause();
    return calls;
  }

  #setConnected(isConnected: boolean): void {
    for (const server of this.#calls.keys()) this.#look(server).pause();
    this.#isConnected = isConnected;
    for (const server of this.#calls.keys()) this.#look(server);
  }

  #hear({ t, d }: GatewayDispatchPayload): void {
    if (t === Gateway.Ready || t === Gateway.Resumed) this.#setConnected(true);
    else if (t === Gateway.GuildCreate && !d.unavailable) this.#meet(d);
    else if (t === Gateway.GuildUpdate) this.#look(d.id).afkChannel = d.afk_channel_id;
    else if (t === Gateway.GuildDelete) this.#look(d.id).keepOnly([]);
    else if (t === Gateway.VoiceStateUpdate && d.guild_id) {
      const member = d.member && memberFrom(d.guild_id, d.member.user, d.member);
      this.#look(d.guild_id).set(d.user_id, d.channel_id, canTalk(d), member);
    }
  }

  /** A server arrives with its voice states, and with the members whose they are. */
  #meet(server: GatewayGuildCreateDispatchData): void {
    const { id, voice_states: states = [], members } = server;
    const calls = this.#look(id);
    calls.afkChannel = server.afk_channel_id;
    calls.keepOnly(states.map(({ user_id: user }) => user));
    for (const state of states) {
      const member = state.member ?? members.find(({ user }) => user.id === state.user_id);
      const described = member && memberFrom(id, member.user, member);
      calls.set(state.user_id, state.channel_id, canTalk(state), described);
    }
  }

  async #payIn(server: string, calls: Calls): Promise<void> {
    const { engine, servers } = this.#around.dispatcher;
    const due = calls.due();
    if (due.length === 0) return;
    const { realm } = await servers.bindingOf(server);
    if (!activityIn(await engine.contents.stored(realm))?.voice.on) {
      for (const stay of due) stay.owed %= MINUTE;
      return;
    }
    // In turn for each member, whose earlier stay must be paid before their later one.
    const users = [...new Set(due.map(({ user }) => user))];
    const outcomes = await Promise.allSettled(
      users.map(async (user) => {
        for (const stay of due) if (stay.user === user) await this.#pay(realm, stay);
      }),
    );
    const failure = outcomes.find((outcome) => outcome.status === "rejected");
    if (failure) throw failure.reason;
  }

  /** What fails stays owed. If it was paid after all, the command will not pay it again. */
  async #pay(realm: string, stay: Stay): Promise<void> {
    const { client, dispatcher } = this.#around;
    const { engine } = dispatcher;
    const { user, channel, news, owed, countedAt } = stay;
    const minutes = Math.floor(owed / MINUTE);
    if (news) await enrol(engine, realm, news);
    if (stay.news === news) stay.news = undefined;
    if (minutes === 0) return;

    const channels = await channelsAround(client, channel);
    const input = { channels, minutes, until: countedAt - (owed % MINUTE) };
    const call = {
      realm,
      caller: SYSTEM,
      player: await playerOfUser(documentsOf(engine, realm), user),
    };
    await engine.call(earnForVoice, input, call).catch((error: unknown) => {
      if (!(error instanceof Refusal) || isTemporary(error)) throw error;
    });
    stay.owed -= minutes * MINUTE;
  }
}
