import { descriptionOf, usageOf, type Chat } from "./commands.ts";
import { commandKey, findCommand, keysOf, keysOfName, wordsOf } from "./parse.ts";
import { typedName, withBuiltInName } from "./spelling.ts";
import { listedFor } from "./staff.ts";

const LIMIT = 25;

export interface Completion {
  /** The whole message, completed. */
  text: string;
  label: string;
  description: string;
}

/** Ways to finish a message: commands that begin so, then values for the command's phrase. */
export async function complete(chat: Chat, text: string): Promise<Completion[]> {
  const words = wordsOf(text);
  const spaced = words.length > 0 && /\s$/.test(text);
  const typed = commandKey(words) + (spaced ? " " : "");
  const commands = await listedFor(chat);
  const completions = commands
    .map((command) => ({ command, name: typedName(chat, command) }))
    .filter(({ command, name }) =>
      [...keysOfName(name), ...keysOf(command).declared].some((key) => key.startsWith(typed)),
    )
    .slice(0, LIMIT)
    .map(({ command, name }) => ({
      text: `.${name}${Object.keys(command.params).length > 0 ? " " : ""}`,
      label: usageOf({ ...command, name }),
      description: descriptionOf(chat.t, command),
    }));

  const found =
    findCommand(commands, words) ?? findCommand(commands, withBuiltInName(chat.content, words));
  if (found && (spaced || found.rest.length > 0)) {
    const [first] = Object.values(found.command.params);
    const choices = (await first?.suggest?.(chat, found.rest.join(" "))) ?? [];
    for (const { value, label } of choices) {
      const whole = `.${typedName(chat, found.command)} ${value}`;
      completions.push({ text: whole, label: whole, description: label });
    }
  }
  return completions.slice(0, LIMIT);
}
