import { inEveryLocale, type Text } from "../engine/index.ts";
import { chatCommand, descriptionOf, type Chat, type ChatCommand } from "./commands.ts";
import { pageThrough, type Menus } from "./layout.ts";
import { gameCommandsOf } from "./listing.ts";
import { choice, optional, wholeNumber } from "./params.ts";
import type { Draft, Field } from "./screen.ts";
import { sayCommand, sayUsage } from "./spelling.ts";
import { listedFor } from "./staff.ts";

/** As many fields, and as many options, as a screen holds. */
const PAGE = 25;
/** The topic that lists every other. */
const ALL = "all";

/** What a newcomer needs, under each heading, as far as the realm has it. */
const firstSteps = ({ features }: Chat): Record<string, string[]> => ({
  earn: ["daily", "work", "quests"],
  spend: ["balance", "shop", "pay"],
  climb: ["rank", "top"],
  play: ["hunt", ...gameCommandsOf(features)],
  staff: ["setup"],
});
const STEP_LINES = 3;

interface Topic {
  id: string;
  title: string;
  commands: ChatCommand[];
}

/** A topic for each feature with commands that the caller is told of. */
async function sectionsOf(chat: Chat): Promise<Topic[]> {
  const listed = await listedFor(chat);
  return chat.features.flatMap(({ id, chat: all = [] }) => {
    const commands = all.filter((command) => listed.includes(command));
    const title = chat.t.has(`feature.${id}`) ? chat.t.say(`feature.${id}`) : id;
    return commands.length > 0 ? { id, title, commands } : [];
  });
}

/** A command's first word is a topic too. One that is also a feature's id, as `profile`, has both. */
async function helpOptions(chat: Chat): Promise<(Topic & { name: Text })[]> {
  const sections = await sectionsOf(chat);
  const words = sections.flatMap(({ commands }) =>
    commands.map((command): Topic => {
      const title = sayCommand(chat, command).split(" ")[0] as string;
      return { id: command.name.split(" ")[0] as string, title, commands: [command] };
    }),
  );
  const everything = { id: ALL, title: chat.t.say("chat.help.title"), commands: [] };
  const merged = new Map<string, Topic>();
  for (const topic of [everything, ...sections, ...words]) {
    const known = merged.get(topic.id) ?? topic;
    const commands = [...new Set([...known.commands, ...topic.commands])];
    merged.set(topic.id, { ...known, commands });
  }
  return [...merged.values()].map((topic) => ({
    ...topic,
    name: inEveryLocale(() => topic.title),
  }));
}

/** As many topics as a menu holds, around one of them. */
function topicMenu({ t }: Chat, sections: Topic[], place = 0): Menus {
  const first = PAGE * Math.floor(Math.max(place, 0) / PAGE);
  const options = sections
    .slice(first, first + PAGE)
    .map(({ id, title }) => ({ label: title, command: `help ${id}` }));
  return [{ placeholder: t.say("chat.help.pick"), options }];
}

function startHere(chat: Chat, sections: Topic[]): Draft {
  const { t } = chat;
  const listed = sections.flatMap(({ commands }) => commands);
  const fields = Object.entries(firstSteps(chat)).flatMap(([step, names]): Field[] => {
    const lines = names
      .flatMap((name) => listed.find((command) => command.name === name) ?? [])
      .slice(0, STEP_LINES)
      .map((command) => `${sayCommand(chat, command)} · ${descriptionOf(t, command)}`);
    return lines.length > 0 ? [{ name: t.say(`chat.help.${step}`), value: lines.join("\n") }] : [];
  });
  return {
    title: t.say("chat.help.start"),
    text: t.say("chat.help.welcome"),
    icon: "spell-book",
    fields,
    buttons: [[{ label: t.say("chat.help.title"), command: `help ${ALL}` }]],
    selects: topicMenu(chat, sections),
    // A list with staff's commands is not for the channel.
    private: listed.some(({ staff }) => staff),
  };
}

export const help = chatCommand({
  name: "help",
  aliases: ["commands", "راهنما"],
  params: { topic: optional(choice(helpOptions)), page: optional(wholeNumber()) },
  async run(chat, { topic, page }) {
    const { t } = chat;
    const sections = await sectionsOf(chat);
    if (!topic && page === undefined) return startHere(chat, sections);
    const open = topic?.commands.length ? topic : undefined;
    const all = open
      ? open.commands.map((each) => ({ name: sayUsage(chat, each), value: descriptionOf(t, each) }))
      : sections.map(({ title, commands }) => ({
          name: title,
          value: commands.map((each) => sayCommand(chat, each)).join("  ·  "),
        }));
    const command = `help ${open?.id ?? ALL}`;
    const { rows: fields, ...paging } = pageThrough(chat, all, { command, page, size: PAGE });
    const place = sections.findIndex(({ id, title }) =>
      open ? id === open.id : title === fields[0]?.name,
    );
    return {
      title: open?.title ?? t.say("chat.help.title"),
      text: open ? "" : t.say("chat.help.text"),
      icon: "spell-book",
      fields,
      selects: topicMenu(chat, sections, place),
      private: sections.some(({ commands }) => commands.some(({ staff }) => staff)),
      ...paging,
    };
  },
});
