import { ApplicationCommandOptionType as Option, PermissionFlagsBits } from "discord.js";
import type { APIApplicationCommandBasicOption } from "discord.js";
import type { RESTPostAPIChatInputApplicationCommandsJSONBody as SlashCommand } from "discord.js";
import { descriptionOf, usageOf, type ChatCommand, type Param } from "../../chat/index.ts";
import type { Translator } from "../../i18n/index.ts";
import { fit, largest, LIMITS } from "./text.ts";

export type Declared = Pick<
  ChatCommand,
  "name" | "params" | "description" | "private" | "staff" | "managersOnly"
>;

/** The slash command that runs any command which has none of its own. */
export const MORE = "more";
export const MORE_OPTION = "command";

const rootOf = (name: string): string => name.split(" ", 1)[0] as string;

/** `a b c` has the parents `a` and `a b`. */
const parentsOf = (name: string): string[] =>
  [...name.matchAll(/ /g)].map(({ index }) => name.slice(0, index));

/** Discord takes no capitals in a name. */
export const optionName = (param: string): string => param.replace(/[A-Z]/g, "_$&").toLowerCase();

function optionOf(
  t: Translator,
  command: Declared,
  name: string,
  param: Param,
  room: number,
): APIApplicationCommandBasicOption {
  const autocomplete = param.suggest !== undefined;
  const hints = [name, param.kind, autocomplete && "choice"];
  const general = hints.map((hint) => `discord.option.${hint}`);
  const key = [`option.${rootOf(command.name)}.${name}`, ...general].find((each) => t.has(each));
  const shared = {
    name: optionName(name),
    description: fit(key ? t.say(key) : descriptionOf(t, command), room),
    required: !param.optional,
  };
  if (param.kind === "player") return { ...shared, type: Option.User };
  if (param.kind === "role") return { ...shared, type: Option.Role };
  if (param.kind === "player_or_role") return { ...shared, type: Option.Mentionable };
  if (param.kind === "channel") return { ...shared, type: Option.Channel };
  if (param.kind === "attachment") return { ...shared, type: Option.Attachment };
  if (param.kind === "integer") return { ...shared, type: Option.Integer, min_value: 0 };
  return autocomplete
    ? { ...shared, type: Option.String, autocomplete }
    : { ...shared, type: Option.String };
}

const optionsOf = ({ params }: Declared): [string, Param][] =>
  Object.entries(params)
    .filter(([, { internal }]) => !internal)
    .sort(([, a], [, b]) => Number(a.optional ?? false) - Number(b.optional ?? false));

/** `room` is the most characters of each description. */
const declare = (
  t: Translator,
  command: Declared,
  room = LIMITS.short,
): { description: string; options: APIApplicationCommandBasicOption[] } => ({
  description: fit(descriptionOf(t, command), room),
  options: optionsOf(command).map(([name, param]) => optionOf(t, command, name, param, room)),
});

interface Sized {
  name: string;
  description: string;
  options?: readonly Sized[];
}

const sizeOf = ({ name, description, options = [] }: Sized): number =>
  options.reduce((sum, option) => sum + sizeOf(option), name.length + description.length);

/** A command with subcommands. Past Discord's limit on its size, the descriptions are cut. */
function declareFamily(t: Translator, name: string, family: [string, Declared][]): SlashCommand {
  function within(room: number): SlashCommand & Sized {
    const options = family.map(([path, command]) => ({
      type: Option.Subcommand as const,
      name: path.slice(name.length + 1),
      ...declare(t, command, room),
    }));
    return { name, description: fit(options.map((each) => each.name).join(" · "), room), options };
  }
  const whole = within(LIMITS.short);
  if (sizeOf(whole) <= LIMITS.command) return whole;
  return within(largest(LIMITS.short, (room) => sizeOf(within(room)) <= LIMITS.command));
}

const declareMore = (t: Translator): SlashCommand => ({
  name: MORE,
  description: t.say("discord.more"),
  default_member_permissions: null,
  options: [
    {
      type: Option.String,
      name: MORE_OPTION,
      description: t.say("discord.option.choice"),
      required: true,
      autocomplete: true,
    },
  ],
});

export interface RegistryOptions {
  /** Those that get a slash command. The rest are reached with `/more`. */
  isListed?: (command: Declared) => boolean;
  /** New names for the first word of commands, such as a currency's. */
  renamed?: ReadonlyMap<string, string>;
}

/** The slash form of chat commands, within Discord's limits. */
export class Registry {
  readonly #byName: ReadonlyMap<string, Declared>;
  /** By what follows the slash, such as `profile view`. */
  readonly #commands = new Map<string, Declared>();
  /** What follows the slash, by what follows the dot. */
  readonly #paths = new Map<string, string>();
  /** The same, by the first word. */
  readonly #families = new Map<string, [path: string, command: Declared][]>();
  readonly #renamed: ReadonlyMap<string, string>;
  readonly #dotted: RegExp;

  constructor(commands: readonly Declared[], { isListed, renamed }: RegistryOptions = {}) {
    this.#byName = new Map(commands.map((command) => [command.name, command]));
    const roots = new Set(commands.map(({ name }) => rootOf(name)));
    const words = [...(renamed ?? [])].map(([old, word]) => [old, word.toLowerCase()] as const);
    this.#renamed = new Map(
      words.filter(([, word]) => /^\p{L}{1,32}$/u.test(word) && !roots.has(word) && word !== MORE),
    );
    const listed = [...this.#byName.values()].filter(isListed ?? (() => true));
    const parents = new Set(listed.flatMap(({ name }) => parentsOf(name)));
    for (const command of listed) this.#add(command, parents.has(command.name));
    const longestFirst = [...this.#byName.keys(), ...roots].sort((a, b) => b.length - a.length);
    this.#dotted = new RegExp(
      `(?<![\\p{L}\\p{N}.])\\.(${longestFirst.join("|")})(?![\\p{L}\\p{N}])`,
      "gu",
    );
  }

  #rename(name: string): string {
    return name.replace(/^\S+/, (root) => this.#renamed.get(root) ?? root);
  }

  #add(command: Declared, isParent: boolean): void {
    const { name } = command;
    // Discord cannot run a command that has subcommands.
    let path = this.#rename(isParent ? `${name} view` : name);
    if (this.#commands.has(path)) throw new Error(`Two chat commands would be /${path}`);
    if (this.#families.get(rootOf(path))?.length === LIMITS.subcommands)
      path = path.replace(" ", "-");
    const family = this.#families.get(rootOf(path));
    // One place is kept for `/more`.
    if (!family && this.#families.size === LIMITS.commands - 1) return;
    this.#families.set(rootOf(path), [...(family ?? []), [path, command]]);
    this.#commands.set(path, command);
    this.#paths.set(name, path);
  }

  /** Also by its name as typed, since a member's app may still have an earlier list. */
  find(path: string): Declared | undefined {
    return this.#commands.get(path) ?? this.#byName.get(path.replace(/ view$/, ""));
  }

  /** Screens name commands with a dot. This turns `.profile` into `/profile view`. */
  respell(text: string): string {
    return text.replace(this.#dotted, (_all, name: string) => {
      const spoken = this.#rename(name);
      return `/${this.#paths.get(name) ?? (this.#families.has(spoken) ? spoken : `${MORE} ${spoken}`)}`;
    });
  }

  /** With a dot, as screens name it. What follows `/more` is typed as a dot command is. */
  usageOf(command: Declared): string {
    if (!this.#paths.has(command.name)) return usageOf(command);
    const options = optionsOf(command).map(([name, { optional }]) =>
      optional ? `[${optionName(name)}:]` : `${optionName(name)}:`,
    );
    return [`.${command.name}`, ...options].join(" ");
  }

  /**
   * The list that Discord is given. Persian is not one of Discord's locales, and it refuses a
   * localisation for it, so the descriptions themselves are in the realm's language.
   * @param hidesStaff Shows staff's commands only to managers. Discord cannot show one to a role.
   */
  slashCommands(t: Translator, hidesStaff = false): SlashCommand[] {
    const list = [...this.#families].map(([name, family]): SlashCommand => {
      const bare = this.#commands.get(name);
      const forManagers = family.every(
        ([, { managersOnly, staff }]) => managersOnly ?? (staff && hidesStaff),
      );
      return {
        ...(bare ? { name, ...declare(t, bare) } : declareFamily(t, name, family)),
        default_member_permissions: forManagers ? String(PermissionFlagsBits.ManageGuild) : null,
      };
    });
    const needsMore = this.#paths.size < this.#byName.size && !this.#families.has(MORE);
    return needsMore ? [...list, declareMore(t)] : list;
  }
}
