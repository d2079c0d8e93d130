import { command, cooldowns, defineDocument, MINUTE, paging } from "guildhall/sdk";
import { playerKey, playersCalled, query, Refusal, schemas, SECOND } from "guildhall/sdk";
import { toInstant, topicChanged, z, type CommandContext } from "guildhall/sdk";
import { hasBlocked } from "../../platform/friends/index.ts";
import { NOTE_LIMIT, POKE_LIMIT } from "./rules/poke.ts";
import { meetupSettings } from "./settings.ts";
import { Person, personsOf } from "./views.ts";

/** For this long after a poke, word may still come that it could not be delivered. */
export const POKE_LIFETIME = 5 * MINUTE;

const Outcome = z.enum(["sending", "sent", "closed", "declined"]);

const Poke = z.object({
  id: z.int(),
  target: z.string(),
  note: z.string().optional(),
  times: z.int(),
  sent: z.int(),
  at: z.number(),
  outcome: Outcome,
});
type Poke = z.output<typeof Poke>;

/** Each player's latest poke, while there can still be news of it. */
export const pokes = defineDocument({ kind: "poke", version: 1, schema: Poke });
export const optOuts = defineDocument({
  kind: "poke_opt_out",
  version: 1,
  schema: z.literal(true),
});

const Poked = z.object({
  poke: z.int(),
  from: z.string(),
  player: z.string(),
  note: z.string().optional(),
  count: z.int(),
  times: z.int(),
});
export type Poked = z.output<typeof Poked>;

export const pokeTopic = (id: number): string => `poke:${id}`;

function savePoke(ctx: CommandContext, sender: string, poke: Poke): void {
  const gap = ctx.settings(meetupSettings).pokes.gapSeconds * SECOND;
  const at = ctx.now + (poke.outcome === "sending" ? gap : POKE_LIFETIME);
  ctx.put(pokes, sender, poke);
  ctx.schedule(`poke ${sender}`, { at, command: continuePoke, input: {}, player: sender });
  topicChanged(ctx, pokeTopic(poke.id));
}

async function sendNext(ctx: CommandContext, poke: Poke): Promise<void> {
  const { id, target, note, times } = poke;
  const count = poke.sent + 1;
  const { name: player } = await ctx.subject();
  const poked: Poked = { poke: id, from: ctx.player, player, note, count, times };
  // To a sender who is blocked, it looks as if it went.
  if (!(await hasBlocked(ctx, target, ctx.player))) ctx.notify(target, "poked", poked);
  savePoke(ctx, ctx.player, { ...poke, sent: count, outcome: count < times ? "sending" : "sent" });
}

export const continuePoke = command({
  name: "continue_poke",
  summary: "Sends the next message of a poke, or forgets one that is over.",
  access: "system",
  async run(ctx): Promise<Record<string, never>> {
    const poke = await ctx.get(pokes, ctx.player);
    if (!poke) return {};
    // What an outage has cut short is not taken up again.
    if (poke.outcome !== "sending" || ctx.now > poke.at + POKE_LIFETIME) {
      ctx.remove(pokes, ctx.player);
      topicChanged(ctx, pokeTopic(poke.id));
    } else if (await ctx.get(optOuts, poke.target)) {
      savePoke(ctx, ctx.player, { ...poke, outcome: "declined" });
    } else await sendNext(ctx, poke);
    return {};
  },
});

export const sendPoke = command({
  name: "send_poke",
  summary: "Sends another player a private nudge, a few seconds apart if several.",
  route: "POST /v1/players/{id}/pokes",
  access: "self",
  input: z.strictObject({
    target: schemas.PlayerId,
    times: z.int().default(1).describe(`From 1 to ${POKE_LIMIT}.`),
    note: schemas.line(NOTE_LIMIT).optional(),
  }),
  async run(ctx, { target, times, note }) {
    const { cooldownSeconds, restSeconds } = ctx.settings(meetupSettings).pokes;
    if (times < 1 || times > POKE_LIMIT) throw new Refusal("invalid_times", { limit: POKE_LIMIT });
    const subject = await ctx.subject(playerKey(target));
    const player = subject.name;
    if (target === ctx.player) throw new Refusal("poke_self");
    if (await ctx.get(optOuts, target)) throw new Refusal("pokes_off", { player });
    await ctx.useCooldown("poke", cooldownSeconds);
    const rested = cooldowns.readyAt(subject, "poked", restSeconds, ctx.now);
    if (rested) throw new Refusal("poked_lately", { player, retryAt: toInstant(rested) });
    await ctx.useCooldown("poked", restSeconds, playerKey(target));

    const earlier = await ctx.get(pokes, ctx.player);
    if (earlier) topicChanged(ctx, pokeTopic(earlier.id));
    await sendNext(ctx, {
      id: ctx.id,
      target,
      note,
      times,
      sent: 0,
      at: ctx.now,
      outcome: "sending",
    });
    return {};
  },
});

export const bouncePoke = command({
  name: "bounce_poke",
  summary: "Stops a poke whose target takes no direct messages, and tells its sender.",
  access: "system",
  input: Poked,
  async run(ctx, { poke: id, from }) {
    const poke = await ctx.get(pokes, from);
    if (poke?.id !== id || poke.outcome === "closed") return {};
    savePoke(ctx, from, { ...poke, outcome: "closed" });
    ctx.notify(from, "poke_bounced", { player: (await ctx.subject()).name });
    return {};
  },
});

export const choosePokes = command({
  name: "choose_pokes",
  summary: "Turns being poked on or off. Off also stops a poke that is under way.",
  route: "PUT /v1/players/{id}/pokes",
  access: "self",
  whileFrozen: true,
  input: z.strictObject({ enabled: z.boolean() }),
  run(ctx, { enabled }) {
    if (enabled) ctx.remove(optOuts, ctx.player);
    else ctx.put(optOuts, ctx.player, true);
    return {};
  },
});

export const readPokes = query({
  name: "read_pokes",
  summary: "Tells whether a player takes pokes, and how their own latest is going.",
  route: "GET /v1/players/{id}/pokes",
  access: "self",
  result: z.object({
    enabled: z.boolean(),
    readyAt: schemas.Instant.nullable(),
    latest: Poke.pick({ id: true, times: true, sent: true, outcome: true })
      .extend({ player: z.string() })
      .nullable(),
  }),
  async run(ctx) {
    const { cooldownSeconds } = ctx.settings(meetupSettings).pokes;
    const ready = cooldowns.readyAt(await ctx.subject(), "poke", cooldownSeconds, ctx.now);
    const poke = await ctx.get(pokes, ctx.player);
    const [target] = poke ? await personsOf(ctx, [poke.target]) : [];
    return {
      enabled: !(await ctx.get(optOuts, ctx.player)),
      readyAt: ready ? toInstant(ready) : null,
      latest: poke && target ? { ...poke, player: target.name } : null,
    };
  },
});

export const findTargets = query({
  name: "find_poke_targets",
  summary: "Finds the players with an id, a friend code or a name.",
  route: "GET /v1/pokes/targets",
  access: "member",
  input: z.strictObject({ name: schemas.line(512) }),
  result: paging.pageOf(Person),
  async run(ctx, { name }) {
    const ids = (await playersCalled(ctx, name)).map(({ id }) => id);
    return { data: await personsOf(ctx, ids), next: null };
  },
});
