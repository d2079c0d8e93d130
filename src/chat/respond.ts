import { find, nearest, Refusal } from "../engine/index.ts";
import type { EffectContext, Envelope, Locale, Operation } from "../engine/index.ts";
import { translatorOf } from "../i18n/index.ts";
import { readArguments } from "./arguments.ts";
import type { Chat, ChatCommand, ChatFeature } from "./commands.ts";
import { clip, sayBundle } from "./layout.ts";
import { commandsOf, offeredCommands } from "./listing.ts";
import { ArgumentError } from "./params.ts";
import { dealWords, findCommand, namesOf, pickNamed, wordsOf, type Typed } from "./parse.ts";
import { fitsButton, type Button, type Draft, type Field } from "./screen.ts";
import { sayCommand, sayUsage, withBuiltInName } from "./spelling.ts";
import { requireStaff } from "./staff.ts";

/** Refusals that are about the request itself, which a screen would hide from a retrying client. */
const PASSED_ON = new Set(["busy", "idempotency_mismatch"]);

/** A typed message, a pressed button with the owner of its screen, or arguments by name. */
export type ChatRequest =
  { text: string; owner?: string } | { command: string; args: Readonly<Record<string, string>> };

/** What sets one chat surface apart from the others. */
export interface Surface {
  /** Holds the commands that exist only there. */
  readonly feature?: ChatFeature;
  /** The language of private screens, where others read the public ones. */
  readonly privateLocale?: Locale;
  /** Refuses a command that may not be used in this place, or by this person. */
  readonly guard?: (command: ChatCommand, feature: ChatFeature | undefined) => void;
  readonly holdersOf?: Chat["holdersOf"];
  readonly slashUsageOf?: Chat["slashUsageOf"];
}

export function openChat(
  ctx: EffectContext,
  { feature, holdersOf, slashUsageOf }: Surface = {},
): Chat {
  const features: readonly ChatFeature[] = [...ctx.content.features, ...(feature ? [feature] : [])];
  return {
    realm: ctx.realm,
    player: ctx.player,
    now: ctx.now,
    content: ctx.content,
    t: translatorOf(ctx),
    features,
    commands: commandsOf(ctx.content, features),
    holdersOf,
    slashUsageOf,
    settings: (settings) => ctx.settings(settings),
    linkTo: (path) => ctx.linkTo(path),
    call: (operation, input, as) => ctx.call(operation, input, as),
  };
}

/** Why a command may not be used, if it may not. It comes before any argument is read. */
export async function barTo(
  chat: Chat,
  command: ChatCommand,
  { guard }: Surface,
): Promise<Refusal | undefined> {
  try {
    guard?.(
      command,
      chat.features.find((feature) => feature.chat?.includes(command)),
    );
    if (command.staff) await requireStaff(chat);
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

export async function respond(
  ctx: EffectContext,
  request: ChatRequest,
  surface: Surface = {},
): Promise<Draft> {
  // `half` would be a different amount on a retry, so a retry is recognised by its text.
  const asked = JSON.stringify(request);
  const call: Chat["call"] = (op, input, as) => ctx.call(op, input, { ...as, request: asked });
  const aloud = { ...openChat(ctx, surface), call };
  const { engine, content } = ctx;
  const locale = surface.privateLocale ?? ctx.locale;
  const aside = { ...aloud, t: translatorOf({ engine, content, locale }) };
  if ("text" in request && (request.owner ?? ctx.player) !== ctx.player) {
    return explain(aside, new Refusal("not_your_menu"));
  }

  const words = wordsOf("text" in request ? request.text : request.command);
  const found =
    findCommand(aloud.commands, words) ??
    findCommand(aloud.commands, withBuiltInName(content, words));
  if (!found) return explainUnknown(aside, words);
  const { command, rest } = found;
  const bar = await barTo(aloud, command, surface);
  if (bar) return explain(aside, bar);
  const ways =
    "text" in request ? dealWords(command.params, rest) : pickNamed(command.params, request.args);
  if (ways.length === 0)
    return explain(aside, new Refusal("invalid_usage", { usage: sayUsage(aside, command) }));
  if (command.private || command.staff)
    return { ...(await play(aside, command, ways)), private: true };

  const replies = new Map<Operation, Promise<unknown>[]>();
  const record: Chat["call"] = (operation, input, as) => {
    const reply = aloud.call(operation, input, as);
    replies.set(operation, [...(replies.get(operation) ?? []), reply]);
    return reply;
  };
  const draft = await play({ ...aloud, call: record }, command, ways);
  if (!draft.private || locale === ctx.locale) return draft;
  // A screen's language depends on whether it is private, which is known only after it is built.
  // Building it again from the recorded replies changes its language, and repeats no command.
  const replay = ((operation: Operation) => replies.get(operation)?.shift()) as Chat["call"];
  return play({ ...aside, call: replay }, command, ways);
}

/** Performs a command, and adds the achievements that it unlocked to its screen. */
async function play(chat: Chat, command: ChatCommand, ways: readonly Typed[]): Promise<Draft> {
  const unlocked: string[] = [];
  const call: Chat["call"] = async (operation, input, as) => {
    const reply = await chat.call(operation, input, as);
    // Staff are not shown the achievements that they unlock for someone else.
    if (operation.kind === "command" && !command.staff)
      unlocked.push(...(reply as Envelope).unlocked);
    return reply;
  };
  const draft = await perform({ ...chat, call }, command, ways);
  if (unlocked.length === 0) return draft;
  return { ...draft, fields: [...(draft.fields ?? []).slice(0, 24), celebrate(chat, unlocked)] };
}

async function perform(chat: Chat, command: ChatCommand, ways: readonly Typed[]): Promise<Draft> {
  try {
    const reading = await readArguments(chat, command, ways);
    if ("args" in reading) return await command.run(chat, reading.args);
    return { ...explain(chat, reading.error, reading.retries), footer: sayUsage(chat, command) };
  } catch (error) {
    if (!(error instanceof Refusal) || PASSED_ON.has(error.code)) throw error;
    const usage = error instanceof ArgumentError && { footer: sayUsage(chat, command) };
    return { ...explain(chat, error), ...usage };
  }
}

/** The private screen that says why nothing happened. */
export function explain({ t }: Pick<Chat, "t">, refusal: Refusal, offers: Button[] = []): Draft {
  const { code, params } = refusal;
  const options = t.list(
    offers.map(({ label }) => t.isolate(label)),
    "or",
  );
  const question = offers.length > 0 ? ` ${t.say("chat.did_you_mean", { options })}` : "";
  const pressable = offers.filter(({ command }) => fitsButton(command));
  return {
    text: t.refusal(refusal) + question,
    buttons: pressable.length > 0 ? [pressable] : [],
    private: true,
    refusal: { code, retryAt: params.retryAt as string | undefined },
  };
}

function explainUnknown(chat: Chat, [first = ""]: string[]): Draft {
  const open = offeredCommands(chat.content, chat.features).filter(
    ({ name, staff }) => !staff || name.startsWith(`${first} `),
  );
  const near = first === "" ? [] : nearest(first, open, namesOf).slice(0, 4);
  const offers = near.map((each) => ({ label: sayCommand(chat, each), command: each.name }));
  return explain(chat, new ArgumentError("unknown_command", first), offers);
}

function celebrate(chat: Chat, unlocked: string[]): Field {
  const { t, content } = chat;
  const lines = unlocked.slice(0, 10).map((id) => {
    const { name, gives } = find(content.achievements, "achievement", id);
    return [`🏆 ${name[t.locale]}`, clip(sayBundle(chat, gives))].filter(Boolean).join(" · ");
  });
  const name = t.say("chat.unlocked", { count: unlocked.length });
  return { name, value: lines.join("\n"), icon: "trophy", color: "#ffc845" };
}
