// Guests who never played are deleted. Each gets one timer when they join, so playing costs nothing.
import { hash } from "node:crypto";
import { command, DAY, defineSettings, idOf, Nothing, z, type Command } from "guildhall/sdk";
import type { CommandContext, QueryContext, Reaction } from "guildhall/sdk";
import { collectPlayer } from "../../engine/index.ts";
import { erase } from "./deletion.ts";
import { WINDOW } from "./sweep.ts";

export const guestSettings = defineSettings({
  id: "guests",
  group: "realm",
  labels: {
    idleDays: {
      en: "Days until an idle guest is deleted",
      fa: "شمار روزها تا حذف مهمان بی‌فعالیت",
    },
  },
  schema: z.strictObject({
    idleDays: z
      .int()
      .min(0)
      .max(3650)
      .describe("After how many days a guest who never did anything is deleted. 0 keeps them all."),
  }),
  defaults: { idleDays: 30 },
});

const AsJoined = z.strictObject({ digest: z.string() });

/** Of all that a new player has: a profile, opening balances, and any rewards for joining. */
async function digestOf(ctx: QueryContext, key: string): Promise<string> {
  const state = [await ctx.subject(key), await ctx.balances(key), await ctx.unlocks(key)];
  // A stored document may list its fields in another order than the one that was written.
  const sorted = JSON.stringify(state, (_name, value: unknown) =>
    isObject(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
  return hash("sha256", sorted, "base64url").slice(0, 22);
}

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;

const isEmpty = (value: unknown): boolean =>
  isObject(value) ? Object.keys(value).length === 0 : value === undefined;

/** The sections of a player's data that the digest stands for. */
const DIGESTED = ["profile", "balances", "unlocks"];

/** Any doubt keeps the guest: a feature may hold something of theirs and not declare it. */
async function isUntouched(ctx: QueryContext, digest: string): Promise<boolean> {
  if (ctx.content.missing.length > 0) return false;
  const features = [...ctx.content.features, ...ctx.content.idle];
  if (features.some(({ documents = [], privacy }) => documents.length > 0 && !privacy))
    return false;
  if ((await digestOf(ctx, ctx.self)) !== digest) return false;
  const [newest] = (await ctx.history({ limit: 1 })).data;
  const lastAt = newest?.at ?? (await ctx.carriedForward())?.lastAt ?? 0;
  if (lastAt > (await ctx.subject()).createdAt) return false;
  const sections = Object.entries(await collectPlayer(ctx));
  return sections.every(([name, held]) => DIGESTED.includes(name) || isEmpty(held));
}

function scheduleCheck(ctx: CommandContext, player: string, at: number, digest: string): void {
  ctx.schedule(`built_in_idle_guest ${player}`, {
    at,
    command: clearIdleGuest,
    input: { digest },
    player,
  });
}

export const watchGuest: Reaction = async (ctx, { subject }) => {
  const { idleDays } = ctx.settings(guestSettings);
  if (idleDays === 0) return;
  scheduleCheck(ctx, idOf(subject), ctx.now + idleDays * DAY, await digestOf(ctx, subject));
};

export const clearIdleGuest: Command<typeof AsJoined, typeof Nothing, undefined> = command({
  name: "clear_idle_guest",
  summary: "Deletes a guest who is still just as they were when they joined.",
  access: "system",
  exclusive: true,
  input: AsJoined,
  async run(ctx, { digest }) {
    const { idleDays } = ctx.settings(guestSettings);
    if (idleDays === 0 || !(await isUntouched(ctx, digest))) return {};
    const { createdAt, firstId = 0 } = await ctx.subject();
    const dueAt = createdAt + idleDays * DAY;
    if (dueAt > ctx.now) scheduleCheck(ctx, ctx.player, dueAt, digest);
    // Their only traces in the logs are those of joining, so the sweep need not go through the rest.
    else await erase(ctx, { until: Math.min(firstId + WINDOW, ctx.id), replies: null });
    return {};
  },
});
