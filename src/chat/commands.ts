import { durableNoticesOf, type EffectContext, type Feature } from "../engine/index.ts";
import type { Translator } from "../i18n/index.ts";
import type { Announcer } from "./announcements.ts";
import type { Messenger } from "./messengers.ts";
import type { Button, Draft, Field } from "./screen.ts";

/** What a chat command works with. It changes state only by calling commands. */
export interface Chat extends Pick<
  EffectContext,
  "realm" | "player" | "now" | "content" | "settings" | "call" | "linkTo"
> {
  readonly t: Translator;
  readonly features: readonly ChatFeature[];
  readonly commands: readonly ChatCommand[];
  /** On a surface that has roles: a role's name, and everyone in it, also those who never played. */
  readonly holdersOf?: (role: string) => Promise<Holders>;
  /** Set while the player uses slash commands: how one is written with its arguments. */
  readonly slashUsageOf?: (command: ChatCommand) => string;
}

export interface Holders {
  name: string;
  players: { id: string; name: string }[];
}

export interface Choice {
  /** What to type for it. */
  value: string;
  label: string;
}

/** One argument of a command. Typed, pressed or picked from a slash command, it arrives as text. */
export interface Param<T = unknown> {
  readonly optional?: boolean;
  /** Only buttons fill it in, so help and slash commands leave it out. */
  readonly internal?: boolean;
  /** Lets a surface offer a picker for it, in place of a text box. */
  readonly kind?: "player" | "role" | "player_or_role" | "channel" | "integer" | "attachment";
  /** It takes the words that the other arguments leave. Each later phrase is typed after a `|`. */
  readonly phrase?: boolean;
  /** Its phrase is looked up, and so may end in what looks like the next, optional argument. */
  readonly isName?: boolean;
  /** Tells an optional word from the phrase beside it. */
  fits?(word: string): boolean;
  read(chat: Chat, text: string): Promise<T> | T;
  /** What to offer while someone is typing. A surface with named arguments gives the others. */
  suggest?(chat: Chat, text: string, given?: Readonly<Record<string, string>>): Promise<Choice[]>;
}

export type ParamsByName = Readonly<Record<string, Param>>;
export type Args<P extends ParamsByName> = {
  [Name in keyof P]: Awaited<ReturnType<P[Name]["read"]>>;
};

/**
 * The message `command.<name>`, with _ for a space, describes it in help and completions, and
 * `option.<first word>.<argument>`, if there is one, an argument.
 */
export interface ChatCommand<P extends ParamsByName = ParamsByName> {
  /** One word or two, such as `hunt` or `profile equip`. */
  readonly name: string;
  readonly aliases?: readonly string[];
  readonly params: P;
  /** The key of the message that describes it, if that is not `command.<name>`. */
  readonly description?: string;
  /** While its feature is in use, it takes the place of another's command of the same name. */
  readonly replaces?: boolean;
  /** Only buttons send it, so help, completions and slash commands leave it out. */
  readonly internal?: boolean;
  /** Every screen of it is for its player alone. */
  readonly private?: boolean;
  /** What is typed with it is for nobody else to read, so a surface deletes that where it may. */
  readonly secretInput?: boolean;
  /** It opens or joins a public live screen, so a surface refuses it where none could be updated. */
  readonly live?: boolean;
  /** It is private, and only staff may use it or are told of it. Each operation checks its role. */
  readonly staff?: boolean;
  /** In Discord it needs Manage Server, and is hidden from other members. */
  readonly managersOnly?: boolean;
  run(chat: Chat, args: Args<P>): Promise<Draft> | Draft;
}

export const chatCommand = <P extends ParamsByName>(command: ChatCommand<P>): ChatCommand =>
  command;

/** A feature with chat commands. The message `feature.<id>` heads them in help. */
export interface ChatFeature extends Feature {
  readonly chat?: readonly ChatCommand[];
  readonly announcers?: readonly Announcer[];
  readonly messengers?: readonly Messenger[];
  /** Its commands work only where a community allows games. */
  readonly game?: boolean;
  /** What it sells besides items, for the shop's first screen. */
  shelf?(chat: Chat): Promise<{ field: Field; button: Button } | undefined>;
}

/** Keeps the exact types of the operations, from which the client's types are made. */
export const defineFeature = <const Operations extends NonNullable<Feature["operations"]> = []>(
  feature: ChatFeature & { operations?: Operations },
): Omit<ChatFeature, "operations"> & { operations?: Operations } => ({
  ...feature,
  durableNotices: [
    ...durableNoticesOf(feature),
    ...(feature.messengers ?? []).map(({ type }) => type),
  ],
});

type Described = Pick<ChatCommand, "name" | "description">;

export const descriptionKey = ({ name, description }: Described): string =>
  description ?? `command.${name.replaceAll(" ", "_")}`;

export const descriptionOf = (t: Translator, command: Described): string =>
  t.has(descriptionKey(command)) ? t.say(descriptionKey(command)) : command.name;

/** A command's arguments, parted before each phrase but the first. */
export function partsOf(params: ParamsByName): [string, Param][][] {
  const parts: [string, Param][][] = [];
  for (const entry of Object.entries(params)) {
    const last = parts.at(-1);
    if (!last || (entry[1].phrase && last.some(([, { phrase }]) => phrase))) parts.push([entry]);
    else last.push(entry);
  }
  return parts;
}

/** What to type for a command, given the words for each of its arguments. */
export function spellOut(
  { name, params }: Pick<ChatCommand, "name" | "params">,
  wordsFor: (name: string, param: Param) => string | undefined,
): string {
  const parts = partsOf(params).map((part) => part.map((entry) => wordsFor(...entry)));
  const used = parts.slice(0, parts.findLastIndex((part) => part.some(Boolean)) + 1);
  const words = used.flatMap((part, index) => (index > 0 ? ["|", ...part] : part));
  return [name, ...words].filter(Boolean).join(" ");
}

export const usageOf = (command: Pick<ChatCommand, "name" | "params">): string =>
  `.${spellOut(command, (id, { optional, internal }) => (internal ? undefined : optional ? `[${id}]` : `<${id}>`))}`;
