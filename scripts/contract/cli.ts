import type { Command } from "commander";
import { Comparison, objectOf, type Shape } from "./shapes.ts";

/** By each command's words, its arguments by place, its flags, and the settings that it reads. */
export type CommandLine = Record<string, Record<string, `${"required" | "optional"} ${string}`>>;

export function describeCommands(command: Command, above: string[] = []): CommandLine {
  const inputs: CommandLine[string] = {};
  for (const [place, { required }] of command.registeredArguments.entries()) {
    inputs[`argument ${place + 1}`] = `${required ? "required" : "optional"} value`;
  }
  for (const option of command.options) {
    const kind = option.required ? "value" : "switch";
    const setting = /\(([A-Z_]+)\)$/.exec(option.description)?.[1];
    for (const name of [option.long, option.short]) {
      if (name) inputs[name] = `${option.mandatory ? "required" : "optional"} ${kind}`;
    }
    if (setting) inputs[setting] = "optional setting";
  }
  const words = [...above, command.name()];
  const below = command.commands.flatMap((each) => Object.entries(describeCommands(each, words)));
  return { [words.join(" ")]: inputs, ...Object.fromEntries(below) };
}

const shapeOf = (inputs: CommandLine[string]): Shape =>
  objectOf(
    Object.entries(inputs).map(([name, use]) => [
      name,
      { type: use.split(" ")[1] },
      use.startsWith("required"),
    ]),
  );

export const commandBreaks = (before: CommandLine, after: CommandLine): string[] =>
  Object.entries(before).flatMap(([words, old]) => {
    const heir = after[words];
    if (!heir) return `${words} is gone`;
    const found = new Comparison().breaks(shapeOf(old), shapeOf(heir), "in", words);
    return found.map((each) => each.replace(".", " "));
  });
