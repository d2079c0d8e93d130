import { descriptionOf, usageOf, type Chat } from "./commands.ts";
import { commandKey, findCommand, keysOf, wordsOf } from "./parse.ts";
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
  const commands = chat.commands.filter(await listedFor(chat));
  const completions = commands
    .filter((command) => keysOf(command).some((key) => key.startsWith(typed)))
    .map((command) => ({
      text: `.${command.name}${Object.keys(command.params).length > 0 ? " " : ""}`,
      label: usageOf(command),
      description: descriptionOf(chat.t, command),
    }));

  const found = findCommand(commands, words);
  if (found && (spaced || found.rest.length > 0)) {
    const [first] = Object.values(found.command.params);
    const choices = (await first?.suggest?.(chat, found.rest.join(" "))) ?? [];
    for (const { value, label } of choices) {
      const whole = `.${found.command.name} ${value}`;
      completions.push({ text: whole, label: whole, description: label });
    }
  }
  return completions.slice(0, LIMIT);
}
