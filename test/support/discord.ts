// A stand-in for Discord's gateway and REST API on loopback, for the real discord.js client.
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { WebSocketServer } from "ws";
import { Activity } from "./discord-activity.ts";
import { Choices, Commands, Message, Modal, RateLimits, refusal } from "./discord-limits.ts";
import { Directory } from "./discord-members.ts";
import { Reactions } from "./discord-reactions.ts";

import { BOT, listServers, Server } from "./discord-servers.ts";
import { KEPT_ALIVE } from "./stand-in.ts";

export { BOT, channelOf, EVERYDAY_RIGHTS } from "./discord-servers.ts";

export const TOKEN = "a.made-up.token";

export const SERVER = "700000000000000001";
export const OTHER_SERVER = "700000000000000002";
export const EPHEMERAL = 64;
/** The owner of the bot's application. */
export const OPERATOR = "900000000000000001";
const ATTACH_FILES = 1n << 15n;
const MANAGE_MESSAGES = 1n << 13n;
const READ_HISTORY = 1n << 16n;
const MEMBER_EVENTS = 1 << 1;
const MESSAGE_CONTENT = 1 << 15;
const REACTION_EVENTS = 1 << 10;

function check(schema, payload) {
  const { error } = schema.safeParse(payload);
  if (error) throw refusal(400, 50035, `Invalid Form Body: ${JSON.stringify(error.issues)}`);
}

async function bodyOf(request) {
  const bytes = await buffer(request);
  const type = request.headers["content-type"] ?? "";
  if (!type.startsWith("multipart/")) return bytes.length > 0 ? JSON.parse(bytes) : {};
  const form = await new Response(bytes, { headers: { "content-type": type } }).formData();
  const files = [];
  for (const file of form.values()) {
    if (typeof file === "string") continue;
    files.push({ name: file.name, size: file.size, bytes: Buffer.from(await file.arrayBuffer()) });
  }
  const body = JSON.parse(form.get("payload_json"));
  (body.data ?? body).files = files;
  return body;
}

class Discord {
  /** The registered commands, by server. */
  commands = new Map();
  /** Every message, oldest first. Each keeps its earlier `versions`. */
  messages = [];
  /** Every request that was refused, as "code: message". */
  refused = [];
  /** Every message body that was sent, edits included. */
  sent = [];
  /** The ids of members' messages that the bot has deleted. */
  removed = [];
  /** The intents of each sign-in to the gateway. */
  identified = [];
  dials = 0;
  /** A test's own way to fail: given a route, it may return [status, code]. */
  fail = () => undefined;
  /** Like `fail`, but the request takes effect first. */
  failAfter = () => undefined;
  /** The ids of the users who take no direct messages. */
  closedDms = new Set();
  activity = new Activity(this);
  directory = new Directory(this);
  rateLimits = new RateLimits();
  reactions = new Reactions(BOT, (type, event) => {
    const sockets = [...this.sockets].filter(() => this.identified.at(-1) & REACTION_EVENTS);
    this.dispatch(type, { ...event, guild_id: `7${event.channel_id.slice(1)}` }, sockets);
  });
  gatewayDown = false;
  messageContentAllowed = true;
  membersAllowed = false;
  isPublic = true;
  sockets = new Set();
  /** By id, in the order in which the bot joined them. */
  servers = new Map();
  #clock;
  #exchanges = new Map();
  #serial = 0;
  #sequence = 0;
  /** The events of the current session, for a bot that resumes it. */
  #frames = [];

  constructor(servers, clock) {
    this.#clock = clock;
    for (const id of servers) this.servers.set(id, new Server(id, this));
  }

  now() {
    return this.#clock.now();
  }

  newId() {
    return String(500000000000000000n + BigInt(++this.#serial));
  }

  posted(channel) {
    return this.messages.filter((message) => message.channel_id === channel && !message.token);
  }

  dispatch(t, d, sockets = this.sockets) {
    const frame = JSON.stringify({ op: 0, t, s: ++this.#sequence, d });
    if (sockets === this.sockets) this.#frames.push([this.#sequence, frame]);
    for (const socket of sockets) socket.send(frame);
  }

  join(server) {
    this.servers.set(server, new Server(server, this));
    this.dispatch("GUILD_CREATE", this.#guild(server));
  }

  /** The greeting of a new session. It names the servers as unavailable, and they follow later. */
  greet(servers, sockets) {
    const ready = {
      v: 10,
      user: BOT,
      application: { id: BOT.id, flags: 0 },
      session_id: this.newId(),
      resume_gateway_url: this.gateway,
      guilds: servers.map((id) => ({ id, unavailable: true })),
    };
    this.dispatch("READY", ready, sockets);
  }

  /** A server removes the bot. */
  leave(server) {
    this.servers.delete(server);
    this.dispatch("GUILD_DELETE", { id: server });
  }

  /** A member joins a server. Only a bot that asked for the Server Members intent hears of it. */
  welcome(server, user) {
    const member = this.servers.get(server).admit(user);
    if (this.identified.at(-1) & MEMBER_EVENTS)
      this.dispatch("GUILD_MEMBER_ADD", { ...member, guild_id: server });
    return member;
  }

  /** Sends an interaction to the bot. The exchange that it returns fills with the answers. */
  interact(fields, source) {
    const id = this.newId();
    const payload = {
      id,
      token: `token-${id}`,
      application_id: BOT.id,
      version: 1,
      locale: "en-US",
      entitlements: [],
      authorizing_integration_owners: {},
      ...(source && { message: this.#wire(source) }),
      ...fields,
    };
    const exchange = { id, payload, source, at: this.#clock.now(), followUps: [] };
    this.#exchanges.set(payload.token, exchange);
    this.dispatch("INTERACTION_CREATE", payload);
    return exchange;
  }

  accept(socket) {
    const send = (frame) => socket.send(JSON.stringify(frame));
    socket.on("close", () => this.sockets.delete(socket));
    socket.on("message", (frame) => {
      const { op, d } = JSON.parse(frame);
      if (op === 1) return send({ op: 11 });
      if (op === 8) return this.directory.sendChunk(socket, d);
      if (op !== 2 && op !== 6) return;
      if (d.token !== TOKEN) return socket.close(4004);
      if (d.intents & MESSAGE_CONTENT && !this.messageContentAllowed) return socket.close(4014);
      if (d.intents & MEMBER_EVENTS && !this.membersAllowed) return socket.close(4014);
      this.sockets.add(socket);
      if (op === 6) {
        for (const [sequence, missed] of this.#frames) if (sequence > d.seq) socket.send(missed);
        return this.dispatch("RESUMED", {}, [socket]);
      }
      this.#frames = [];
      this.identified.push(d.intents);
      this.greet([...this.servers.keys()], [socket]);
      // Discord promises no order, so the first to be joined comes last.
      for (const id of [...this.servers.keys()].reverse()) {
        this.dispatch("GUILD_CREATE", this.#guild(id), [socket]);
      }
    });
    send({ op: 10, d: { heartbeat_interval: 45_000 } });
  }

  async serve(request, response) {
    const path = decodeURIComponent(request.url.split("?")[0]).replace("/api/v10", "");
    if (this.directory.serve(path, response) || this.activity.serve(path, request, response))
      return;
    const route = `${request.method} ${path}`;
    const reply = (status, body) =>
      response
        .writeHead(status, body && { "content-type": "application/json" })
        .end(body && JSON.stringify(body));
    const failAs = (failure) => {
      if (failure) throw refusal(...failure, "Failed on the test's demand");
    };
    try {
      const body = await bodyOf(request);
      const open = /^\/(interactions|webhooks)\//.test(path);
      if (!open && request.headers.authorization !== `Bot ${TOKEN}`) {
        throw refusal(401, 0, "401: Unauthorized");
      }
      if (!open) this.rateLimits.spend(route, response);
      failAs(this.fail(route));
      const answer = this.#answer(route, body, new URLSearchParams(request.url.split("?")[1]));
      failAs(this.failAfter(route));
      reply(answer ? 200 : 204, answer);
    } catch ({ status = 500, code, message, retry_after }) {
      this.refused.push(`${code}: ${message}`);
      reply(status, { code, message, retry_after });
    }
  }

  #answer(route, body, query) {
    const parts = route.split("/");
    const limit = { total: 1000, remaining: 1000, reset_after: 1, max_concurrency: 1 };
    if (route === "GET /gateway/bot") {
      return { url: this.gateway, shards: 1, session_start_limit: limit };
    }
    if (route === "GET /users/@me") return BOT;
    if (route === "GET /users/@me/guilds") return listServers([...this.servers.values()], query);
    if (route === "GET /applications/@me") {
      const flags = (this.membersAllowed << 15) | (this.messageContentAllowed << 19);
      return { id: BOT.id, owner: { id: OPERATOR }, team: null, bot_public: this.isPublic, flags };
    }
    if (parts[1] === "guilds") {
      if (!this.servers.has(parts[2])) throw refusal(404, 10004, "Unknown Guild");
      return this.servers.get(parts[2]).answer(route, query);
    }
    if (
      parts[1] === "channels" &&
      [...this.servers.values()].some((each) => each.hides(parts[2]))
    ) {
      throw refusal(403, 50001, "Missing Access");
    }
    for (const { id, channels } of this.servers.values()) {
      const channel = channels.find((each) => route === `GET /channels/${each.id}`);
      if (channel) return { ...channel, guild_id: id };
    }
    if (/^PUT \/applications\/\d+\/guilds\/\d+\/commands$/.test(route)) {
      check(Commands, body);
      this.commands.set(parts[4], body);
      return body;
    }
    if (/^POST \/interactions\/.+\/callback$/.test(route)) return this.#acknowledge(parts[3], body);
    if (parts[1] === "webhooks") return this.#followUp(route, this.#exchanges.get(parts[3]), body);
    if (route === "POST /users/@me/channels") {
      return { id: body.recipient_id, type: 1, recipients: [{ id: body.recipient_id }] };
    }
    if (/^POST \/channels\/\d+\/messages$/.test(route)) {
      if (body.flags & EPHEMERAL) throw refusal(400, 50035, "A channel message cannot be private");
      if (this.closedDms.has(parts[2])) throw refusal(403, 50007, "Cannot message this user");
      const home = this.servers.get(`7${parts[2].slice(1)}`);
      const rights = home?.rightsOf(home.members.get(BOT.id));
      if (home && body.files?.length && !(rights & ATTACH_FILES))
        throw refusal(403, 50013, "Missing Permissions");
      if (home && body.message_reference && !(rights & READ_HISTORY))
        throw refusal(400, 160002, "Cannot reply without permission to read message history");
      const twin = body.enforce_nonce && this.messages.find(({ nonce }) => nonce === body.nonce);
      return this.#wire(twin || this.#create(body, { channel_id: parts[2] }));
    }
    if (/^DELETE \/channels\/\d+\/messages\/\d+$/.test(route)) {
      const home = this.servers.get(`7${parts[2].slice(1)}`);
      if (!(home.rightsOf(home.members.get(BOT.id)) & MANAGE_MESSAGES))
        throw refusal(403, 50013, "Missing Permissions");
      return void this.removed.push(parts[4]);
    }
    if (/^\w+ \/channels\/\d+\/messages\/\d+/.test(route)) {
      const message = this.messages.find(({ id }) => id === parts[4]);
      // A private message is out of a channel's reach.
      if (message?.channel_id !== parts[2] || message.deleted || message.flags & EPHEMERAL) {
        throw refusal(404, 10008, "Unknown Message");
      }
      if (parts[5] === "reactions") return this.reactions.answer(route, message, query);
      if (route.startsWith("PATCH")) return this.#edit(message, body);
      if (route.startsWith("GET")) {
        return { ...this.#wire(message), reactions: this.reactions.talliesOf(message) };
      }
    }
    throw refusal(404, parts[1] === "channels" ? 10003 : 0, `Nothing is at ${route}`);
  }

  #acknowledge(token, { type, data }) {
    const exchange = this.#exchanges.get(token);
    if (exchange?.ack) throw refusal(400, 40060, "Interaction has already been acknowledged");
    if (!exchange || this.#clock.now() - exchange.at > 3000) {
      throw refusal(404, 10062, "Unknown interaction");
    }
    const { payload, source } = exchange;
    const allowed = { 2: [4, 5, 9], 3: [4, 5, 6, 7, 9], 4: [8], 5: [4, 5, 6, 7] }[payload.type];
    if (!allowed.includes(type)) throw refusal(400, 50035, `Callback ${type} does not fit`);

    const home = { channel_id: payload.channel.id, token };
    if (type === 4) exchange.original = this.#create(data, home);
    if (type === 5) {
      exchange.original = { ...home, id: this.newId(), flags: data?.flags ?? 0, versions: [] };
      this.messages.push(exchange.original);
    }
    if (type === 7) this.#edit(source, data);
    if (type === 6 || type === 7) exchange.original = source;
    if (type === 8) check(Choices, data);
    if (type === 9) check(Modal, data);
    exchange.ack = { type, data };
    return undefined;
  }

  #followUp(route, exchange, body) {
    if (!exchange?.ack) throw refusal(404, 10015, "Unknown Webhook");
    if (this.#clock.now() - exchange.at > 900_000) throw refusal(401, 50027, "Invalid token");
    const { original, payload } = exchange;
    if (route.startsWith("GET")) return this.#wire(original);
    const followUp = exchange.followUps.find(({ id }) => route.endsWith(`/messages/${id}`));
    if (followUp) return this.#edit(followUp, body);
    if (route.startsWith("DELETE")) return void (original.deleted = true);
    // A follow-up straight after a defer is an edit of the placeholder, whatever its flags.
    if (route.startsWith("PATCH") || original?.versions.length === 0) {
      return this.#edit(original, body);
    }
    const message = this.#create(body, { channel_id: payload.channel.id, token: payload.token });
    exchange.followUps.push(message);
    return this.#wire(message);
  }

  #create(body, home) {
    check(Message, body);
    const message = { flags: 0, ...body, ...home, id: this.newId(), versions: [body] };
    this.sent.push(body);
    this.messages.push(message);
    return message;
  }

  #edit(message, body) {
    if (!message || message.deleted) throw refusal(404, 10008, "Unknown Message");
    const kept = body.attachments ? [] : (message.files ?? []);
    const files = [...kept, ...(body.files ?? [])];
    const next = { ...message, ...body, flags: message.flags, files };
    check(Message, next);
    this.sent.push(body);
    Object.assign(message, next).versions.push(body);
    return this.#wire(message);
  }

  #wire({ id, channel_id, flags, content = "", embeds = [], components = [] }) {
    return { id, channel_id, flags, content, embeds, components, type: 0, author: BOT };
  }

  #guild(id) {
    const { name, owner, roles, members, gatewayChannels: channels } = this.servers.get(id);
    const place = [...this.servers.keys()].indexOf(id);
    return this.activity.addTo({
      id,
      name,
      owner_id: owner,
      unavailable: false,
      joined_at: new Date(Date.UTC(2030, 0, 1 + place)).toISOString(),
      roles,
      members: [members.get(BOT.id)],
      channels,
    });
  }
}

/** Its `api` is the address to give the bot. `clock` decides which answers are late. */
export async function openDiscord({
  servers = [SERVER],
  clock = Date,
  atEnd = onTestFinished,
} = {}) {
  const discord = new Discord(servers, clock);
  const http = createServer(KEPT_ALIVE, (request, response) => discord.serve(request, response));
  const gateway = new WebSocketServer({ noServer: true });
  http.on("upgrade", (request, socket, head) => {
    discord.dials++;
    if (discord.gatewayDown) socket.destroy();
    else gateway.handleUpgrade(request, socket, head, (opened) => discord.accept(opened));
  });
  await once(http.listen(0, "127.0.0.1"), "listening");
  const address = `127.0.0.1:${http.address().port}`;
  atEnd(() => {
    for (const socket of gateway.clients) socket.terminate();
    http.close().closeAllConnections();
  });
  return Object.assign(discord, { api: `http://${address}/api`, gateway: `ws://${address}` });
}
