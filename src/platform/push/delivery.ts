import { hash } from "node:crypto";
import { command, defineTask, effect, Nothing, pathIn, query, SECOND, z } from "guildhall/sdk";
import type { CommandContext, Effect, EffectContext, Locale } from "guildhall/sdk";
import { METER } from "../../engine/index.ts";
import { translatorOf } from "../../i18n/index.ts";
import { signerOf } from "./keys.ts";
import { judge, type Answer } from "./rules/answers.ts";
import type { seal } from "./seal.ts";
import { mayCall, post } from "./services.ts";
import { ALL_DEVICES, Bulletin, bulletins, Device, devices } from "./state.ts";

const PAGE = 100;

const sealing = defineTask<typeof seal>(import.meta.url, "./seal.ts", "seal");

/** A part of one bulletin's delivery: the page of devices `after` an id, or a retry for `only` some. */
const Round = z.strictObject({
  topic: z.string(),
  number: z.int(),
  after: z.string().default(""),
  only: z.array(z.string()).optional(),
  failures: z.int().default(0),
});
type Round = z.input<typeof Round>;

function scheduleRound(ctx: CommandContext, at: number, round: Round): void {
  const { topic, number, after = "", only } = round;
  const part = only ? `retry ${only[0]}` : `after ${after}`;
  ctx.schedule(`push ${topic} ${number} ${part}`, { at, command: deliver, input: round });
}

/**
 * Pushes to every subscribed device once the command is committed. A later bulletin of the same
 * topic takes the place of this one wherever it has not arrived.
 */
export function broadcast(ctx: CommandContext, topic: string, bulletin: Bulletin): void {
  ctx.put(bulletins, topic, { ...bulletin, number: ctx.id });
  scheduleRound(ctx, ctx.now, { topic, number: ctx.id });
}

const Work = z.object({
  bulletin: Bulletin,
  recipients: z.array(Device.extend({ id: z.string() })),
  next: z.string().optional(),
});

const readRound = query({
  name: "read_push_round",
  summary: "Reads what to push to whom; null once the bulletin is stale.",
  access: "system",
  input: Round,
  result: Work.nullable(),
  async run(ctx, { topic, number, after, only }) {
    const bulletin = await ctx.get(bulletins, topic);
    if (bulletin?.number !== number || bulletin.until <= ctx.now) return null;
    const page = only
      ? []
      : await ctx.list(ALL_DEVICES, { after: { sort: 0, id: after }, limit: PAGE });
    const ids = only ?? page.map(({ id }) => id);
    const found = await ctx.getMany(devices, ids);
    const recipients = ids.flatMap((id, index) => (found[index] ? { ...found[index], id } : []));
    return { bulletin, recipients, next: page[PAGE - 1]?.id };
  },
});

const recordRound = command({
  name: "record_push_round",
  summary: "Drops the subscriptions that are gone, and schedules what is left to deliver.",
  access: "system",
  input: z.strictObject({
    gone: z.array(z.string()),
    rounds: z.array(z.strictObject({ at: z.number(), round: Round })),
  }),
  run(ctx, { gone, rounds }) {
    for (const id of gone) ctx.remove(devices, id);
    for (const { at, round } of rounds) scheduleRound(ctx, at, round);
    return {};
  },
});

/** Realms share a browser's subscription, and a service takes 32 characters of base64url. */
const tagOf = (realm: string, topic: string): string =>
  hash("sha256", `${realm} ${topic}`, "base64url").slice(0, 32);

/** What the service worker shows. */
function write(ctx: EffectContext, topic: string, bulletin: Bulletin, locale: Locale): string {
  const { engine, content, realm } = ctx;
  const t = translatorOf({ engine, content, locale });
  return JSON.stringify({
    title: t.say(bulletin.title, bulletin.params),
    body: t.say(bulletin.body, bulletin.params),
    lang: locale,
    tag: tagOf(realm, topic),
    url: pathIn(realm, bulletin.path),
  });
}

/** Pages go one after another, so that a large realm leaves room for other timers' effects. */
export const deliver: Effect<typeof Round, typeof Nothing, undefined> = effect({
  name: "deliver_push",
  summary: "Pushes a bulletin to one page of devices.",
  access: "system",
  input: Round,
  async run(ctx, round) {
    const { engine } = ctx;
    const { topic, number, failures } = round;
    const work = await ctx.call(readRound, round);
    if (!work || (work.recipients.length === 0 && !work.next)) return {};
    const { bulletin, next } = work;

    const recipients = work.recipients.filter(({ endpoint }) => mayCall(engine, endpoint));
    const sign = await signerOf(engine);
    const sealed = await ctx.offThread(sealing, {
      topic: tagOf(ctx.realm, topic),
      seconds: Math.ceil((bulletin.until - ctx.now) / SECOND),
      letters: recipients.map((to) => ({
        to,
        text: write(ctx, topic, bulletin, to.locale),
        authorization: sign(to.endpoint),
      })),
    });
    const answers = await Promise.all(sealed.map((letter) => post(engine, letter)));

    const now = engine.now();
    const gone: string[] = [];
    const retries = new Map<number, string[]>();
    const rejections = new Set<string>();
    for (const [index, { id, endpoint }] of recipients.entries()) {
      const answer = answers[index] as Answer;
      const verdict = judge(answer, failures, now);
      engine.port(METER)?.delivery(ctx.realm, "push", verdict.fate === "delivered");
      if (verdict.fate === "gone") gone.push(id);
      if (verdict.fate === "rejected") {
        rejections.add([new URL(endpoint).host, answer.status, answer.reason].join(" ").trim());
      }
      if (verdict.fate === "retry" && verdict.at < bulletin.until) {
        retries.set(verdict.at, [...(retries.get(verdict.at) ?? []), id]);
      }
    }
    if (rejections.size > 0) {
      engine.onError(new Error(`A push was rejected: ${[...rejections].join(", ")}`));
    }

    const rounds: { at: number; round: Round }[] = [...retries].map(([at, only]) => ({
      at,
      round: { topic, number, only, failures: failures + 1 },
    }));
    if (next) rounds.push({ at: now, round: { topic, number, after: next } });
    await ctx.call(recordRound, { gone, rounds });
    return {};
  },
});
