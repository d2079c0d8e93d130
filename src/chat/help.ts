import { inEveryLocale, openFeatures, type Text } from "../engine/index.ts";
import { chatCommand, descriptionOf, usageOf, type Chat, type ChatCommand } from "./commands.ts";
import { pageThrough } from "./layout.ts";
import { choice, optional, wholeNumber } from "./params.ts";
import { listedFor } from "./staff.ts";

/** As many fields, and as many options, as a screen holds. */
const PAGE = 25;

interface Topic {
  id: string;
  title: string;
  commands: ChatCommand[];
}

/** A topic for each feature with chat commands, and one for each command's first word. */
async function topicsOf(chat: Chat): Promise<{ sections: Topic[]; words: Topic[] }> {
  const isListed = await listedFor(chat);
  const sections = openFeatures(chat.content, chat.features).flatMap(({ id, chat: all = [] }) => {
    const commands = all.filter(isListed);
    const title = chat.t.has(`feature.${id}`) ? chat.t.say(`feature.${id}`) : id;
    return commands.length > 0 ? { id, title, commands } : [];
  });
  const words = new Map<string, Topic>();
  for (const command of sections.flatMap(({ commands }) => commands)) {
    const id = command.name.split(" ")[0] as string;
    const topic = words.get(id) ?? { id, title: `.${id}`, commands: [] };
    topic.commands.push(command);
    words.set(id, topic);
  }
  return { sections, words: [...words.values()] };
}

/** A feature and a command may share a name, such as `profile`; then the topic has both. */
async function helpOptions(chat: Chat): Promise<(Topic & { name: Text })[]> {
  const { sections, words } = await topicsOf(chat);
  const merged = new Map<string, Topic>();
  for (const topic of [...sections, ...words]) {
    const known = merged.get(topic.id) ?? topic;
    const commands = [...new Set([...known.commands, ...topic.commands])];
    merged.set(topic.id, { ...known, commands });
  }
  return [...merged.values()].map((topic) => ({
    ...topic,
    name: inEveryLocale(() => topic.title),
  }));
}

export const help = chatCommand({
  name: "help",
  aliases: ["commands", "راهنما"],
  params: { topic: optional(choice(helpOptions)), page: optional(wholeNumber()) },
  async run(chat, { topic, page }) {
    const { t } = chat;
    const { sections } = await topicsOf(chat);
    const all = topic
      ? topic.commands.map((each) => ({ name: usageOf(each), value: descriptionOf(t, each) }))
      : sections.map(({ title, commands }) => ({
          name: title,
          value: commands.map(({ name }) => `.${name}`).join("  ·  "),
        }));
    const command = topic ? `help ${topic.id}` : "help";
    const { rows: fields, ...paging } = pageThrough(chat, all, { command, page, size: PAGE });
    // The list to pick from goes with the page, or with the one that has the open topic.
    const place = sections.findIndex(({ id, title }) =>
      topic ? id === topic.id : title === fields[0]?.name,
    );
    const first = PAGE * Math.floor(Math.max(place, 0) / PAGE);
    const options = sections
      .slice(first, first + PAGE)
      .map(({ id, title }) => ({ label: title, command: `help ${id}` }));
    return {
      title: topic?.title ?? t.say("chat.help.title"),
      text: topic ? "" : t.say("chat.help.text"),
      icon: "spell-book",
      fields,
      selects: [{ placeholder: t.say("chat.help.pick"), options }],
      ...paging,
    };
  },
});
