// The stand-in's reactions, as Discord's documentation describes them.
import { refusal } from "./discord-limits.ts";

const EMOJI = new RegExp("^\\p{RGI_Emoji}$", "v");

export class Reactions {
  #all = [];
  #bot;
  #dispatch;

  constructor(bot, dispatch) {
    this.#bot = bot;
    this.#dispatch = dispatch;
  }

  on(message) {
    return this.#all.filter((each) => each.message === message.id);
  }

  /** Adds or removes someone's reaction. With `unheard`, the gateway does not tell the bot. */
  set(message, emoji, user, on, { burst = false, unheard = false } = {}) {
    const known = this.on(message).find(
      (each) => each.emoji === emoji && each.user.id === user.id && each.burst === burst,
    );
    if (Boolean(known) === on) return;
    if (on) this.#all.push({ message: message.id, emoji, user, burst });
    else this.#all.splice(this.#all.indexOf(known), 1);
    if (unheard) return;
    this.#dispatch(on ? "MESSAGE_REACTION_ADD" : "MESSAGE_REACTION_REMOVE", {
      channel_id: message.channel_id,
      message_id: message.id,
      user_id: user.id,
      emoji: { id: null, name: emoji },
      burst,
      ...(on && { member: { user, roles: [] } }),
    });
  }

  talliesOf(message) {
    const all = this.on(message);
    return [...new Set(all.map(({ emoji }) => emoji))].map((name) => {
      const some = all.filter(({ emoji }) => emoji === name);
      const burst = some.filter((each) => each.burst).length;
      return {
        emoji: { id: null, name },
        count: some.length,
        count_details: { burst, normal: some.length - burst },
        me: some.some(({ user }) => user.id === this.#bot.id),
      };
    });
  }

  answer(route, message, query) {
    const [emoji, who] = route.split("/").slice(6);
    // Taking a reaction away needs Manage Messages, which the bot is never given.
    if (route.startsWith("DELETE")) throw refusal(403, 50013, "Missing Permissions");
    if (!EMOJI.test(emoji)) throw refusal(400, 10014, "Unknown Emoji");
    if (route.startsWith("PUT") && who === "@me") {
      const tallies = this.talliesOf(message);
      if (tallies.length >= 20 && !tallies.some((each) => each.emoji.name === emoji)) {
        throw refusal(403, 30010, "Maximum number of reactions reached (20)");
      }
      return this.set(message, emoji, this.#bot, true);
    }
    const limit = Number(query.get("limit") ?? 25);
    if (limit < 1 || limit > 100) throw refusal(400, 50035, "Invalid Form Body: limit");
    return this.on(message)
      .filter((each) => each.emoji === emoji && each.burst === (query.get("type") === "1"))
      .map(({ user }) => user)
      .filter(({ id }) => BigInt(id) > BigInt(query.get("after") ?? 0))
      .sort((a, b) => Number(BigInt(a.id) - BigInt(b.id)))
      .slice(0, limit);
  }
}
