// The stand-in's application, and each server's roles, channels and members.
import { refusal } from "./discord-limits.ts";

export const BOT = { id: "800000000000000001", username: "Guildhall", bot: true };
/** View Channel, Send Messages, Embed Links, Attach Files and Read Message History. */
export const EVERYDAY_RIGHTS = 117_760n;
export const MANAGE_SERVER = 1n << 5n;
export const MANAGE_ROLES = 1n << 28n;
export const ADMINISTRATOR = 1n << 3n;
export const VIEW_CHANNEL = 1n << 10n;
const OBFUSCATED = 1 << 17;
/** Add Reactions and Send Messages in Threads. */
const INVITED_WITH = MANAGE_ROLES | (1n << 6n) | (1n << 38n);
const NOBODY = "990000000000000001";

/** Each server starts with one channel, whose id is made from its own. */
export const channelOf = (server) => `6${server.slice(1)}`;

function pageOf(rows, idOf, query, { usual, most }) {
  const limit = Number(query.get("limit") ?? usual);
  if (limit < 1 || limit > most) throw refusal(400, 50035, "Invalid Form Body: limit");
  const after = BigInt(query.get("after") ?? 0);
  return rows
    .filter((row) => BigInt(idOf(row)) > after)
    .sort((a, b) => Number(BigInt(idOf(a)) - BigInt(idOf(b))))
    .slice(0, limit);
}

export class Server {
  owner = NOBODY;
  /** It requires two-factor sign-in of moderators, which the owner of the bot lacks. */
  demandsTwoFactor = false;
  /** By the user's id. */
  members = new Map();
  #discord;

  constructor(id, discord) {
    this.id = id;
    this.name = `Server ${id.at(-1)}`;
    this.#discord = discord;
    this.channels = [{ id: channelOf(id), type: 0, name: "general", permission_overwrites: [] }];
    this.roles = [{ id, name: "@everyone", position: 0, permissions: String(EVERYDAY_RIGHTS) }];
    this.botRole = this.addRole("Guildhall", { position: 10, managed: true, rights: INVITED_WITH });
    this.admit(BOT, [this.botRole.id]);
  }

  addRole(name, { position = 1, rights = 0n, ...more } = {}) {
    const id = this.#discord.newId();
    const role = { id, name, position, color: 0, permissions: String(rights), ...more };
    this.roles.push(role);
    this.#discord.dispatch("GUILD_ROLE_CREATE", { guild_id: this.id, role });
    return role;
  }

  addChannel(name, more) {
    const channel = {
      id: this.#discord.newId(),
      type: 0,
      name,
      permission_overwrites: [],
      ...more,
    };
    this.channels.push(channel);
    return channel;
  }

  admit(user, roles = []) {
    const member = { user, roles, joined_at: new Date(this.#discord.now()).toISOString() };
    this.members.set(user.id, member);
    return member;
  }

  rightsOf({ user, roles }) {
    const held = this.roles.filter(({ id }) => id === this.id || roles.includes(id));
    const rights = held.reduce((all, { permissions }) => all | BigInt(permissions), 0n);
    return user.id === this.owner || rights & ADMINISTRATOR ? (1n << 53n) - 1n : rights;
  }

  /** Takes View Channel from @everyone there, as making a channel private does. */
  hide(channel) {
    channel.permission_overwrites.push({
      id: this.id,
      type: 0,
      allow: "0",
      deny: `${VIEW_CHANNEL}`,
    });
    return channel;
  }

  /** Whether the bot cannot view a channel, or the one that holds a thread. */
  hides(id) {
    const channel = this.channels.find((each) => each.id === id);
    const bot = this.members.get(BOT.id);
    if (!channel || !bot || this.rightsOf(bot) & ADMINISTRATOR) return false;
    if (channel.type === 11) return this.hides(channel.parent_id);
    const says = (side, ids) =>
      channel.permission_overwrites.some(
        (o) => ids.includes(o.id) && BigInt(o[side]) & VIEW_CHANNEL,
      );
    return says("deny", [this.id]) && !says("allow", [BOT.id, ...bot.roles]);
  }

  /** The gateway lists a hidden channel, but not its name or its permissions. */
  get gatewayChannels() {
    return this.channels.map(({ id, type }, index) =>
      this.hides(id) ? { id, type, name: "hidden", flags: OBFUSCATED } : this.channels[index],
    );
  }

  /** For a route under `/guilds/{id}`. */
  answer(route, query) {
    const [method, path] = route.split(" ");
    const [what, user, , roleId] = path.split("/").slice(3);
    const { id, name, owner: owner_id, roles } = this;
    if (!what) return { id, name, owner_id, roles };
    if (what === "channels") {
      return this.channels.filter((channel) => channel.type !== 11 && !this.hides(channel.id));
    }
    if (!user) {
      if (!this.#discord.membersAllowed) throw refusal(403, 50001, "Missing Access");
      return pageOf([...this.members.values()], (m) => m.user.id, query, { usual: 1, most: 1000 });
    }
    const member = this.members.get(user);
    if (!member) throw refusal(404, 10007, "Unknown Member");
    if (method === "GET") return member;

    const role = roles.find((each) => each.id === roleId);
    if (!role) throw refusal(404, 10011, "Unknown Role");
    const able = this.rightsOf(this.members.get(BOT.id)) & MANAGE_ROLES;
    if (!able || role.managed || role.position >= this.botRole.position) {
      throw refusal(403, 50013, "Missing Permissions");
    }
    if (this.demandsTwoFactor) throw refusal(403, 60003, "Two factor is required");
    if (method === "DELETE") member.roles = member.roles.filter((each) => each !== roleId);
    else if (!member.roles.includes(roleId)) member.roles.push(roleId);
    return undefined;
  }
}

export const listServers = (servers, query) =>
  pageOf(servers, ({ id }) => id, query, { usual: 200, most: 200 }).map(({ id, name }) => ({
    id,
    name,
  }));
