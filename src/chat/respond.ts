import { find, Refusal, type EffectContext, type Envelope } from "../engine/index.ts";
import { translatorOf } from "../i18n/index.ts";
import { usageOf, type Chat, type ChatCommand, type ChatFeature } from "./commands.ts";
import { sayMoney } from "./layout.ts";
import { Unclear } from "./params.ts";
import { dealWords, findCommand, namesOf, nearest, wordsOf } from "./parse.ts";
import type { Button, Draft, Field } from "./screen.ts";

/** Refusals that are about the request itself, which a screen would hide from a retrying client. */
const PASSED_ON = new Set(["busy", "idempotency_mismatch"]);

/** `unlocked` collects the achievements of every command that the chat calls for its player. */
export function openChat(ctx: EffectContext, unlocked: string[] = []): Chat {
  const features: readonly ChatFeature[] = ctx.engine.features;
  return {
    realm: ctx.realm,
    player: ctx.player,
    now: ctx.now,
    content: ctx.content,
    t: translatorOf(ctx),
    features,
    commands: features.flatMap(({ chat }) => chat ?? []),
    settings: (settings) => ctx.settings(settings),
    async call(operation, input, as) {
      const reply = await ctx.call(operation, input, as);
      if (operation.kind === "command") unlocked.push(...(reply as Envelope).unlocked);
      return reply;
    },
  };
}

/** Answers a typed message or a pressed button. `owner` is the owner of the button's screen. */
export async function respond(ctx: EffectContext, text: string, owner?: string): Promise<Draft> {
  const unlocked: string[] = [];
  const chat = openChat(ctx, unlocked);
  if (owner !== undefined && owner !== chat.player) {
    return explain(chat, new Refusal("not_your_menu"));
  }

  const words = wordsOf(text);
  const found = findCommand(chat.commands, words);
  if (!found) return explainUnknown(chat, words);
  const { command, rest } = found;
  const typed = dealWords(command.params, rest);
  if (!typed) return explain(chat, new Refusal("invalid_usage", { usage: usageOf(command) }));

  const draft = await perform(chat, command, typed);
  if (unlocked.length === 0) return draft;
  return { ...draft, fields: [...(draft.fields ?? []).slice(0, 24), celebrate(chat, unlocked)] };
}

async function perform(
  chat: Chat,
  command: ChatCommand,
  typed: Record<string, string>,
): Promise<Draft> {
  const args: Record<string, unknown> = {};
  let reading = "";
  try {
    for (const [name, param] of Object.entries(command.params)) {
      const text = typed[(reading = name)];
      if (text !== undefined) args[name] = await param.read(chat, text);
    }
    return await command.run(chat, args);
  } catch (error) {
    if (!(error instanceof Refusal) || PASSED_ON.has(error.code)) throw error;
    if (!(error instanceof Unclear)) return explain(chat, error);
    const retries = error.choices.map(({ label, value }) => {
      const words = Object.keys(command.params).map((n) => (n === reading ? value : typed[n]));
      return { label, command: [command.name, ...words].filter(Boolean).join(" ") };
    });
    return { ...explain(chat, error, retries), footer: usageOf(command) };
  }
}

function explain({ t }: Chat, refusal: Refusal, offers: Button[] = []): Draft {
  const { code, params } = refusal;
  const options = t.list(
    offers.map(({ label }) => t.isolate(label)),
    "or",
  );
  const question = offers.length > 0 ? ` ${t.say("chat.did_you_mean", { options })}` : "";
  const pressable = offers.filter(({ command }) => command.length <= 70);
  return {
    text: t.refusal(refusal) + question,
    buttons: pressable.length > 0 ? [pressable] : [],
    private: true,
    refusal: { code, retryAt: params.retryAt as string | undefined },
  };
}

function explainUnknown(chat: Chat, [first = ""]: string[]): Draft {
  const near = first === "" ? [] : nearest(first, chat.commands, namesOf).slice(0, 4);
  const offers = near.map(({ name }) => ({ label: `.${name}`, command: name }));
  return explain(chat, new Unclear("unknown_command", first), offers);
}

function celebrate(chat: Chat, unlocked: string[]): Field {
  const { t, content } = chat;
  const lines = unlocked.slice(0, 10).map((id) => {
    const { name, reward } = find(content.achievements, "achievement", id);
    return [`🏆 ${name[t.locale]}`, sayMoney(chat, reward)].filter(Boolean).join(" · ");
  });
  const name = t.say("chat.unlocked", { count: unlocked.length });
  return { name, value: lines.join("\n"), icon: "trophy", color: "#ffc845" };
}
