// The entry points for a chat surface that runs in this process, such as Discord.
import { z } from "zod";
import { effect, type Call, type EffectContext, type Engine } from "../engine/index.ts";
import type { Choice } from "./commands.ts";
import { complete, type Completion } from "./complete.ts";
import { barTo, openChat, respond, type ChatRequest, type Surface } from "./respond.ts";
import { Screen } from "./screen.ts";

function inChat<T>(
  engine: Engine,
  call: Call,
  run: (ctx: EffectContext) => Promise<T>,
): Promise<T> {
  const operation = effect({
    name: "use_chat",
    summary: "Lends a surface the context of a player's call.",
    access: "self",
    result: z.unknown(),
    run,
  });
  return engine.call(operation, {}, call) as Promise<T>;
}

/** Runs a chat command for the call's player, exactly as the chat route does. */
export const answer = (
  engine: Engine,
  call: Call,
  request: ChatRequest,
  surface: Surface,
): Promise<Screen> =>
  inChat(engine, call, async (ctx) =>
    Screen.parse({ ...(await respond(ctx, request, surface)), owner: ctx.player }),
  );

/** Ways to finish a half-typed command, exactly as the completions route gives them. */
export const completions = (
  engine: Engine,
  call: Call,
  text: string,
  surface: Surface,
): Promise<Completion[]> => inChat(engine, call, (ctx) => complete(openChat(ctx, surface), text));

export interface Typing {
  command: string;
  param: string;
  text: string;
  /** The other arguments, as far as they are filled in. */
  given: Readonly<Record<string, string>>;
}

/** What to offer for one half-typed argument of a command. */
export const suggest = (
  engine: Engine,
  call: Call,
  { command, param, text, given }: Typing,
  surface: Surface,
): Promise<Choice[]> =>
  inChat(engine, call, async (ctx) => {
    const chat = openChat(ctx, surface);
    const found = chat.commands.find(({ name }) => name === command);
    if (!found || (await barTo(chat, found, surface))) return [];
    return (await found.params[param]?.suggest?.(chat, text, given)) ?? [];
  });
