import { ApplicationCommandOptionType as Option, PermissionFlagsBits } from "discord.js";
import type { APIApplicationCommandBasicOption } from "discord.js";
import type { RESTPostAPIChatInputApplicationCommandsJSONBody as SlashCommand } from "discord.js";
import { descriptionOf, type ChatCommand, type Param } from "../../chat/index.ts";
import type { Translator } from "../../i18n/index.ts";
import { fit, LIMITS } from "./text.ts";

export type Declared = Pick<ChatCommand, "name" | "params" | "private" | "staff"> & {
  managersOnly?: boolean;
};

const rootOf = (name: string): string => name.split(" ", 1)[0] as string;

/** Discord takes no capitals in a name. */
export const optionName = (param: string): string => param.replace(/[A-Z]/g, "_$&").toLowerCase();

function optionOf(
  t: Translator,
  command: Declared,
  name: string,
  param: Param,
): APIApplicationCommandBasicOption {
  const autocomplete = param.suggest !== undefined;
  const hints = [name, param.kind, autocomplete && "choice"];
  const general = hints.map((hint) => `discord.option.${hint}`);
  const key = [`option.${rootOf(command.name)}.${name}`, ...general].find((each) => t.has(each));
  const shared = {
    name: optionName(name),
    description: fit(key ? t.say(key) : descriptionOf(t, command), LIMITS.short),
    required: !param.optional,
  };
  if (param.kind === "player") return { ...shared, type: Option.User };
  if (param.kind === "role") return { ...shared, type: Option.Role };
  if (param.kind === "player_or_role") return { ...shared, type: Option.Mentionable };
  if (param.kind === "channel") return { ...shared, type: Option.Channel };
  if (param.kind === "integer") return { ...shared, type: Option.Integer, min_value: 0 };
  return autocomplete
    ? { ...shared, type: Option.String, autocomplete }
    : { ...shared, type: Option.String };
}

function declare(
  t: Translator,
  command: Declared,
): { description: string; options: APIApplicationCommandBasicOption[] } {
  return {
    description: fit(descriptionOf(t, command), LIMITS.short),
    options: Object.entries(command.params)
      .map(([name, param]) => optionOf(t, command, name, param))
      .sort((a, b) => Number(b.required) - Number(a.required)),
  };
}

/** The slash form of every chat command. */
export class Registry {
  /** By what follows the slash, such as `profile view`. */
  readonly #commands = new Map<string, Declared>();
  /** What follows the slash, by what follows the dot. */
  readonly #paths = new Map<string, string>();
  readonly #dotted: RegExp;

  constructor(commands: readonly Declared[]) {
    for (const command of commands) {
      const { name } = command;
      // Discord cannot run a command that has subcommands.
      const isParent = commands.some((other) => other.name.startsWith(`${name} `));
      const path = isParent ? `${name} view` : name;
      if (this.#commands.has(path)) throw new Error(`Two chat commands would be /${path}`);
      this.#commands.set(path, command);
      this.#paths.set(name, path);
    }
    const names = [...this.#paths.keys(), ...commands.map(({ name }) => rootOf(name))];
    const longestFirst = names.sort((a, b) => b.length - a.length).join("|");
    this.#dotted = new RegExp(`(?<![\\p{L}\\p{N}.])\\.(${longestFirst})(?![\\p{L}\\p{N}])`, "gu");
  }

  find(path: string): Declared | undefined {
    return this.#commands.get(path);
  }

  /** Screens name commands with a dot. This turns `.profile` into `/profile view`. */
  respell(text: string): string {
    return text.replace(this.#dotted, (_all, name: string) => `/${this.#paths.get(name) ?? name}`);
  }

  /**
   * The list that Discord is given. Persian is not one of Discord's locales, and it refuses a
   * localisation for it, so the descriptions themselves are in the realm's language.
   */
  slashCommands(t: Translator, leftOut: readonly string[] = []): SlashCommand[] {
    const listed = [...this.#commands].filter(([, { name }]) => !leftOut.includes(name));
    const roots = new Set(listed.map(([path]) => rootOf(path)));
    return [...roots].map((name) => {
      const family = listed.filter(([path]) => rootOf(path) === name);
      const forManagers = family.every(([, { managersOnly }]) => managersOnly);
      const shared = {
        name,
        default_member_permissions: forManagers ? String(PermissionFlagsBits.ManageGuild) : null,
      };
      const bare = this.#commands.get(name);
      if (bare) return { ...shared, ...declare(t, bare) };
      const options = family.map(([path, command]) => ({
        type: Option.Subcommand as const,
        name: path.slice(name.length + 1),
        ...declare(t, command),
      }));
      const description = fit(options.map((each) => each.name).join(" · "), LIMITS.short);
      return { ...shared, description, options };
    });
  }
}
