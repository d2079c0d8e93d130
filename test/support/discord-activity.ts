// What members do in the stand-in besides using the bot: writing, talking and attaching files.
import { channelOf } from "./discord-servers.ts";

const VOICE_STATES = 1 << 7;
const MESSAGES = 1 << 9;
const MESSAGE_CONTENT = 1 << 15;

const UNMUTED = { mute: false, deaf: false, self_mute: false, self_deaf: false, suppress: false };

export class Activity {
  /** By server, the id of its AFK channel. */
  afkChannels = new Map();
  #discord;
  /** By server and user. */
  #voiceStates = new Map();
  /** By path on the CDN. */
  #attachments = new Map();

  constructor(discord) {
    this.#discord = discord;
  }

  #hasIntent(intent) {
    return (this.#discord.identified.at(-1) & intent) !== 0;
  }

  #memberOf(server, user) {
    const home = this.#discord.servers.get(server);
    return home.members.get(user.id) ?? home.admit(user);
  }

  /** Only a bot with the intent hears of it, and only one with Message Content gets the text. */
  write(server, author, { channel = channelOf(server), content = "hello", ...more } = {}) {
    if (!this.#hasIntent(MESSAGES)) return;
    // A message's member comes without their user, and a webhook's message has none.
    const member = more.webhook_id
      ? undefined
      : { ...this.#memberOf(server, author), user: undefined };
    this.#discord.dispatch("MESSAGE_CREATE", {
      ...{ id: this.#discord.newId(), type: 0, guild_id: server, channel_id: channel },
      ...{ author, member, content: this.#hasIntent(MESSAGE_CONTENT) ? content : "" },
      ...{ mentions: [], attachments: [], embeds: [] },
      ...more,
    });
  }

  /** Joins a voice channel, changes state in it, or with null leaves. */
  setVoice(server, user, channel, state = {}) {
    const member = this.#memberOf(server, user);
    const voice = {
      user_id: user.id,
      channel_id: channel,
      session_id: user.id,
      ...UNMUTED,
      ...state,
    };
    if (channel === null) this.#voiceStates.delete(`${server} ${user.id}`);
    else this.#voiceStates.set(`${server} ${user.id}`, voice);
    if (this.#hasIntent(VOICE_STATES)) {
      this.#discord.dispatch("VOICE_STATE_UPDATE", { ...voice, guild_id: server, member });
    }
  }

  /** A server's first event has its voice states without their members, who are listed apart. */
  addTo(guild) {
    const states = [...this.#voiceStates]
      .filter(([key]) => key.startsWith(`${guild.id} `) && this.#hasIntent(VOICE_STATES))
      .map(([, state]) => state);
    const { members } = this.#discord.servers.get(guild.id);
    return {
      ...guild,
      afk_channel_id: this.afkChannels.get(guild.id) ?? null,
      voice_states: states,
      members: [...guild.members, ...states.map(({ user_id }) => members.get(user_id))],
    };
  }

  /** The value of a slash command's attachment option. */
  attach(filename, contents) {
    const [id, bytes] = [this.#discord.newId(), Buffer.from(contents)];
    const path = `/ephemeral-attachments/${id}/${id}/${filename}`;
    this.#attachments.set(path, bytes);
    const url = `https://cdn.discordapp.com${path}?ex=1&is=1&hm=signed`;
    return { id, filename, size: bytes.length, url, proxy_url: url, ephemeral: true };
  }

  /** False for a request that is not for an attachment. The CDN serves none without its signature. */
  serve(path, request, response) {
    if (!path.includes("attachments/")) return false;
    const bytes = request.url.includes("hm=signed") && this.#attachments.get(path);
    response.writeHead(bytes ? 200 : 404).end(bytes || "This content is no longer available.");
    return true;
  }
}
