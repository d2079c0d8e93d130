// What the stand-in tells of members on request: their avatars, their accounts, and chunks of them.
export class Directory {
  /** By path on the CDN: the bytes, or a function that answers the request itself. */
  avatars = new Map();
  /** By id, the users who are in none of the bot's servers. */
  strangers = new Map();
  /** The paths that were asked for, and the ids of each request for a chunk. */
  asked = [];
  #discord;

  constructor(discord) {
    this.#discord = discord;
  }

  /** False for a request that is not for the CDN or for a user. Not finding one is no fault. */
  serve(path, response) {
    const [, id] = /^\/users\/(\d+)$/.exec(path) ?? [];
    if (!id && !path.includes("/avatars/")) return false;
    this.asked.push(path);
    const found = id ? this.#user(id) : this.avatars.get(path);
    const json = { "content-type": "application/json" };
    if (typeof found === "function") found(response);
    else if (!found) response.writeHead(404, json).end('{"code":10013,"message":"Unknown User"}');
    else if (id) response.writeHead(200, json).end(JSON.stringify(found));
    else response.writeHead(200, { "content-type": "image/png" }).end(found);
    return true;
  }

  /** Answers Request Guild Members, which for up to 100 ids takes no privileged intent. */
  sendChunk(socket, { guild_id, user_ids, nonce }) {
    if (!user_ids || user_ids.length > 100) return socket.close(4002);
    this.asked.push(user_ids);
    const known = this.#discord.servers.get(guild_id)?.members ?? new Map();
    const members = user_ids.flatMap((id) => known.get(id) ?? []);
    const not_found = user_ids.filter((id) => !known.has(id));
    const chunk = { guild_id, members, not_found, nonce, chunk_index: 0, chunk_count: 1 };
    this.#discord.dispatch("GUILD_MEMBERS_CHUNK", chunk, [socket]);
  }

  #user(id) {
    const home = [...this.#discord.servers.values()].find(({ members }) => members.has(id));
    return home?.members.get(id).user ?? this.strangers.get(id);
  }
}
