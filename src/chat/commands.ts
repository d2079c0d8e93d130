import type { EffectContext, Feature } from "../engine/index.ts";
import type { Translator } from "../i18n/index.ts";
import type { Announcer } from "./announcements.ts";
import type { Draft } from "./screen.ts";

/** What a chat command works with. It changes state only by calling commands. */
export interface Chat extends Pick<
  EffectContext,
  "realm" | "player" | "now" | "content" | "settings" | "call"
> {
  readonly t: Translator;
  readonly features: readonly ChatFeature[];
  readonly commands: readonly ChatCommand[];
}

export interface Choice {
  /** What to type for it. */
  value: string;
  label: string;
}

/** One argument of a command. Typed, pressed or picked from a slash command, it arrives as text. */
export interface Param<T = unknown> {
  readonly optional?: boolean;
  /** Lets a surface offer a picker for it, in place of a text box. */
  readonly kind?: "player" | "integer";
  /** A command may have one phrase, which takes the words that its other arguments leave. */
  readonly phrase?: boolean;
  /** Tells an optional word from the phrase beside it. */
  fits?(word: string): boolean;
  read(chat: Chat, text: string): Promise<T> | T;
  /** What to offer while someone is typing. */
  suggest?(chat: Chat, text: string): Promise<Choice[]>;
}

export type ParamsByName = Readonly<Record<string, Param>>;
export type Args<P extends ParamsByName> = {
  [Name in keyof P]: Awaited<ReturnType<P[Name]["read"]>>;
};

/** The message `command.<name>`, with _ for a space, describes it in help and completions. */
export interface ChatCommand<P extends ParamsByName = ParamsByName> {
  /** One word or two, such as `hunt` or `profile equip`. */
  readonly name: string;
  readonly aliases?: readonly string[];
  readonly params: P;
  /** Every screen of it is for its player alone. */
  readonly private?: boolean;
  run(chat: Chat, args: Args<P>): Promise<Draft> | Draft;
}

export const chatCommand = <P extends ParamsByName>(command: ChatCommand<P>): ChatCommand =>
  command;

/** A feature with chat commands. The message `feature.<id>` heads them in help. */
export interface ChatFeature extends Feature {
  readonly chat?: readonly ChatCommand[];
  readonly announcers?: readonly Announcer[];
}

/** Keeps the exact types of the operations, from which the client's types are made. */
export const defineFeature = <const Operations extends NonNullable<Feature["operations"]> = []>(
  feature: ChatFeature & { operations?: Operations },
): ChatFeature & { operations?: Operations } => feature;

export const descriptionOf = (t: Translator, { name }: Pick<ChatCommand, "name">): string =>
  t.say(`command.${name.replaceAll(" ", "_")}`);

export const usageOf = ({ name, params }: ChatCommand): string =>
  [
    `.${name}`,
    ...Object.entries(params).map(([id, { optional }]) => (optional ? `[${id}]` : `<${id}>`)),
  ].join(" ");
