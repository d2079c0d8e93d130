// Everyone who signs themselves up is a guest, whatever they sign in with. Devices and outside
// accounts cost nothing to make, so the guards against throwaway players hold for them all.
import { randomInt } from "node:crypto";
import { LOCALES, plainText, readPlayer } from "../../../engine/index.ts";
import type { CommandContext, EffectContext } from "../../../engine/index.ts";
import { translatorOf } from "../../../i18n/index.ts";
import { randomCode } from "./secrets.ts";

export const newGuestId = (): string => `guest-${randomCode(14)}`;

export const newGuestName = (ctx: EffectContext): string =>
  translatorOf(ctx).say("guest.name", { number: randomInt(1e3, 1e4) });

/** The player's name, if it is still one that `newGuestName` gives. */
export async function placeholderNameOf(
  ctx: EffectContext,
  player: string,
): Promise<string | undefined> {
  const { name } = await ctx.callAsServer(readPlayer, {}, player);
  const number = Number(/\d{4}/.exec(plainText(name))?.[0]);
  const { engine, content } = ctx;
  const given = LOCALES.map((locale) =>
    translatorOf({ engine, content, locale }).say("guest.name", { number }),
  );
  return given.includes(name) ? name : undefined;
}

/** Notes that a player can sign in from elsewhere. One who still has the placeholder takes `name`. */
export async function markSaved(
  ctx: CommandContext,
  name: string | undefined,
  placeholder: string | undefined,
): Promise<void> {
  const player = await ctx.subject();
  const isRenamed = name !== undefined && player.name === placeholder && !player.frozen;
  await ctx.updateSubject({ saved: true, ...(isRenamed && { name }) });
}
