import { ArgumentError, find, Refusal, type Button, type Chat, type Draft } from "guildhall/sdk";
import type { Field, Param } from "guildhall/sdk";
import { bannerPath } from "../banners/picture.ts";
import { EMOJI } from "../content.ts";
import { listGuilds, readOwnGuild } from "../operations/status.ts";
import type { GuildCard, GuildView } from "../views.ts";

export const LOOK = { icon: "knight-banner", color: "#f2b846" };

/** The longest text that a guild's name can be. */
const NAME_LIMIT = 512;

/** A button that is labelled by the message `guild.do.<the command's last word>`. */
export const action = ({ t }: Chat, command: string, style?: Button["style"]): Button => ({
  label: t.say(`guild.do.${command.replace(/^guild /, "").replace(" ", "_")}`),
  command,
  style,
});

/** A button that asks for the rest of its command. */
export function asking(chat: Chat, command: string, style?: Button["style"]): Button {
  const label = chat.t.say(`guild.ask.${command.replace(/^guild /, "")}`);
  return { ...action(chat, command, style), ask: { label } };
}

export const sayCard = ({ t }: Chat, { level, size, places, open }: GuildCard): string =>
  t.say("guild.card", { level, size, places, open: String(open) });

export const bannerImage = ({ t, realm }: Chat, banner: string | null): Draft["image"] =>
  banner === null ? undefined : { path: bannerPath(banner, realm), alt: t.name("item", banner) };

export function earnedFields({ t, content }: Chat, earned: readonly string[]): Field[] {
  const lines = earned.map((id) => {
    const { icon, name } = find(content.achievements, "achievement", id);
    return `${EMOJI[icon] ?? "🏆"} ${name[t.locale]}`;
  });
  const name = t.say("guild.earned", { count: earned.length });
  return earned.length > 0
    ? [{ name, value: lines.join("\n"), icon: "trophy", color: LOOK.color }]
    : [];
}

export async function requireGuild(chat: Chat): Promise<GuildView> {
  const { guild } = await chat.call(readOwnGuild, {});
  if (!guild) throw new Refusal("not_in_guild");
  return guild;
}

/** A guild, by its name or its id. Part of a name offers the guilds that have it. */
export const aGuild = (): Param<GuildCard> => ({
  phrase: true,
  async read(chat, text) {
    const typed = text.slice(0, NAME_LIMIT);
    const { data } = await chat.call(listGuilds, { name: typed });
    const [found, another] = data;
    if (!found) {
      const near = await chat.call(listGuilds, { search: typed });
      const offers = near.data.map(({ id, name }) => ({ value: id, label: name }));
      throw new ArgumentError("unknown_guild_name", text, offers);
    }
    if (!another) return found;
    const choices = data.map(({ id, name }) => ({ value: id, label: `${name} (${id})` }));
    throw new ArgumentError("invalid_ambiguous", text, choices);
  },
});
