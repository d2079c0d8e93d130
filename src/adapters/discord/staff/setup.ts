// The step of `/setup` that is about the Discord server itself.
import { choice, menu, NOBODY, oneWord, optional, type Chat } from "../../../chat/index.ts";
import type { Button, Menus } from "../../../chat/index.ts";
import { inEveryLocale } from "../../../engine/index.ts";
import { mentioned, ownCommand, type OwnCommandContext } from "../own-command.ts";
import { showChoices, viewServer } from "./commands.ts";
import { chooseAnnouncementChannel, chooseGameChannels } from "./operations.ts";
import { setTrust } from "./server-commands.ts";

const NAME = "server setup";
const CHANGES = ["news", "games", "anywhere", "trust"] as const;
const reason = "/setup";

async function apply(
  chat: Chat,
  scene: OwnCommandContext,
  change: (typeof CHANGES)[number],
  channel = scene.channel,
): Promise<unknown> {
  const { server, chosen } = scene;
  if (change === "trust") return setTrust(chat, scene, true);
  if (change === "news")
    return chat.call(chooseAnnouncementChannel, { server, channel, reason }, NOBODY);
  const others = chosen.gameChannels.filter((id) => id !== channel);
  const toggled = others.length < chosen.gameChannels.length ? others : [...others, channel];
  const channels = change === "anywhere" ? [] : toggled;
  return chat.call(chooseGameChannels, { server, channels, reason }, NOBODY);
}

export const serverSetup = ownCommand({
  name: NAME,
  staff: true,
  internal: true,
  params: {
    change: optional(
      oneWord(choice(() => CHANGES.map((id) => ({ id, name: inEveryLocale(() => id) })))),
    ),
    channel: optional(mentioned("channel")),
  },
  async run(chat, { change, channel }, scene) {
    const { t } = chat;
    if (change) await apply(chat, scene, change.id, channel);
    const view = await viewServer(chat, scene.server);
    const { channels = [], trusted = false } = view ?? {};
    const { fields = [] } = showChoices(chat, view);
    const pick = (what: string, some: typeof channels): Menus =>
      menu(
        t.say(`discord.setup.${what}`),
        some.map(({ id, name }) => ({ label: `#${name}`, command: `${NAME} ${what} ${id}` })),
      );
    const button = (label: string, command: string, style?: "primary"): Button => ({
      label: t.say(`discord.setup.${label}`),
      command,
      style,
    });
    const staff = { name: t.say("discord.choices.staff"), value: t.say("discord.setup.untrusted") };
    return {
      title: t.say("setup.channels"),
      icon: "gears",
      text: t.say("discord.setup.text"),
      fields: trusted ? fields : [...fields.slice(0, -1), staff],
      buttons: [
        [
          button("here", `${NAME} news`),
          button("anywhere", `${NAME} anywhere`),
          ...(trusted ? [] : [button("trust", `${NAME} trust`, "primary")]),
        ],
        [
          { label: t.say("setup.overview"), command: "setup" },
          { label: t.say("chat.next"), command: "setup activity", style: "primary" },
        ],
      ],
      selects: [
        ...pick(
          "news",
          channels.filter(({ postable }) => postable),
        ),
        ...pick("games", channels),
      ],
    };
  },
});
