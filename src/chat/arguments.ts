import { spellOut, type Chat, type ChatCommand } from "./commands.ts";
import { isAmbiguous, ArgumentError } from "./params.ts";
import { unquote, type Typed } from "./parse.ts";
import type { Button } from "./screen.ts";

/** The values of a command's arguments, or why they are unclear, with commands to try instead. */
export type Reading =
  { args: Record<string, unknown> } | { error: ArgumentError; retries: Button[] };

async function readOneWay(chat: Chat, command: ChatCommand, typed: Typed): Promise<Reading> {
  const args: Record<string, unknown> = {};
  for (const [name, param] of Object.entries(command.params)) {
    const text = typed[name];
    try {
      if (text !== undefined) args[name] = await param.read(chat, text);
    } catch (error) {
      if (!(error instanceof ArgumentError)) throw error;
      const retries = error.choices.map(({ label, value }) => ({
        label,
        command: spellOut(command, (each) => (each === name ? value : typed[each])),
      }));
      return { error, retries };
    }
  }
  return { args };
}

/** With its names in quotes, a command can be read in only one way. */
function quoting(command: ChatCommand, typed: Typed): Button {
  const text = spellOut(command, (name, { isName }) =>
    isName && typed[name] !== undefined ? `"${unquote(typed[name])}"` : typed[name],
  );
  return { label: `.${text}`, command: text };
}

/** Takes the one way in which the words make sense. If there are several, the player is asked. */
export async function readArguments(
  chat: Chat,
  command: ChatCommand,
  ways: readonly Typed[],
): Promise<Reading> {
  const tried: { typed: Typed; reading: Reading }[] = [];
  for (const typed of ways) tried.push({ typed, reading: await readOneWay(chat, command, typed) });

  const possible = tried.filter(({ reading }) => "args" in reading || isAmbiguous(reading.error));
  if (possible.length <= 1) return (possible[0] ?? tried[0])?.reading as Reading;
  return {
    error: new ArgumentError("invalid_two_readings", ""),
    retries: possible.map(({ typed }) => quoting(command, typed)),
  };
}
