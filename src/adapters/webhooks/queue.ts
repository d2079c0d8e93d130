import { z } from "zod";
import { DAY, HOUR, MINUTE, retryMoment, SECOND, seededRandom } from "../../engine/index.ts";

/** With this many events unanswered, the cursor waits. Later ones stay stored, so none is lost. */
export const WAITING_LIMIT = 200;
const LOG_LIMIT = 200;
const FIRST_WAIT = 2 * SECOND;
const LONGEST_WAIT = HOUR;
const GIVE_UP_AFTER = 3 * DAY;
/** The receiver's way to say that it wants no more. */
const GONE = 410;
/** Its ways to say that it has too much to do. */
const OVERLOADED = [429, 502, 503, 504];
/** Unless it asks for longer, since one event that always fails must not hold up the rest. */
const LONGEST_REST = MINUTE;
const LONGEST_RETRY_AFTER = DAY;
/** The most that is taken off a wait, so that retries fall out of step with what made them fail. */
const JITTER = 0.2;

const Waiting = z.object({ event: z.int(), attempts: z.int(), dueAt: z.number() });
export type Waiting = z.output<typeof Waiting>;

const Attempt = z.object({
  at: z.number(),
  id: z.string(),
  type: z.string(),
  attempt: z.int(),
  /** The receiver's HTTP status, or why there was none. */
  answer: z.union([z.int(), z.string()]),
  outcome: z.enum(["delivered", "will_retry", "given_up"]),
});
export type Attempt = z.output<typeof Attempt>;

/** How far one address has got. */
export const Queue = z.object({
  /** Every event up to this id is delivered, given up, unwanted or waiting. */
  after: z.int(),
  waiting: z.array(Waiting).default([]),
  stopped: z.boolean().default(false),
  /** Nothing is sent before this moment. */
  restsUntil: z.number().default(0),
  /** When the present run of failed attempts began. Any delivery ends it. */
  failingSince: z.number().optional(),
  delivered: z.int().default(0),
  givenUp: z.int().default(0),
  /** Newest last. */
  log: z.array(Attempt).default([]),
});
export type Queue = z.output<typeof Queue>;

export interface Sent extends Omit<Attempt, "attempt" | "outcome"> {
  event: { id: number; at: number };
  retryAfter?: string | null;
}

export const isSuccess = (answer: Attempt["answer"]): boolean =>
  typeof answer === "number" && answer >= 200 && answer < 300;

/** After such an answer, no further request starts. */
export const asksForQuiet = (answer: Attempt["answer"]): boolean =>
  answer === GONE || OVERLOADED.some((status) => status === answer);

/** The jitter is the same for all of an address's events, which so keep their order. */
function waitAfter(attempt: number, seed: number): number {
  const full = Math.min(FIRST_WAIT * 2 ** (attempt - 1), LONGEST_WAIT);
  return Math.round(full * (1 - JITTER * seededRandom(seed + attempt)()));
}

/** Takes in as many of the events that follow the cursor as there is room for. */
export function admit(
  queue: Queue,
  events: readonly { id: number; type: string }[],
  types: readonly string[] | undefined,
): Queue {
  const waiting = [...queue.waiting];
  let { after } = queue;
  for (const { id, type } of events) {
    if (waiting.length >= WAITING_LIMIT) break;
    if (!types || types.includes(type)) waiting.push({ event: id, attempts: 0, dueAt: 0 });
    after = id;
  }
  return { ...queue, after, waiting };
}

/** No wait is longer than a day, so a later moment was stored by a clock that ran ahead. */
export const hasCome = (at: number, now: number): boolean =>
  at <= now || at > now + LONGEST_RETRY_AFTER + HOUR;

/** Longest due first, so that an event on which the receiver hangs cannot starve the rest. */
export const dueIn = ({ waiting }: Queue, now: number): Waiting[] =>
  waiting.filter(({ dueAt }) => hasCome(dueAt, now)).sort((a, b) => a.dueAt - b.dueAt);

/**
 * Tells when a queue has work again, even if no new event comes. Undefined if it holds nothing back.
 * @param lookedAt When the last look for new events began.
 */
export function wakeOf(queue: Queue, lookedAt: number): ((now: number) => boolean) | undefined {
  const { stopped, restsUntil, waiting } = queue;
  const wasResting = !hasCome(restsUntil, lookedAt);
  if (!stopped && !wasResting && waiting.length === 0) return undefined;
  return (now) =>
    !stopped && hasCome(restsUntil, now) && (wasResting || dueIn(queue, now).length > 0);
}

/** Makes everything that waits due at once. */
export const hurry = (queue: Queue): Queue => ({
  ...queue,
  restsUntil: 0,
  waiting: queue.waiting.map((each) => ({ ...each, dueAt: 0 })),
});

/** The queue after a round of attempts. `seed` is the address's own. */
export function settle(queue: Queue, round: readonly Sent[], seed: number): Queue {
  const waiting = new Map(queue.waiting.map((each) => [each.event, each]));
  let restsUntil = 0;
  const attempts = round.map(({ event, retryAfter, ...sent }): Attempt => {
    const attempt = (waiting.get(event.id)?.attempts ?? 0) + 1;
    const wait = waitAfter(attempt, seed);
    const askedFor = Math.min(retryMoment(retryAfter, sent.at), sent.at + LONGEST_RETRY_AFTER);
    const dueAt = Math.max(sent.at + wait, askedFor);
    if (asksForQuiet(sent.answer)) {
      restsUntil = Math.max(restsUntil, askedFor, sent.at + Math.min(wait, LONGEST_REST));
    }
    const failure = dueAt > event.at + GIVE_UP_AFTER ? "given_up" : "will_retry";
    const outcome = isSuccess(sent.answer) ? "delivered" : failure;
    if (outcome !== "will_retry") waiting.delete(event.id);
    else waiting.set(event.id, { event: event.id, attempts: attempt, dueAt });
    return { ...sent, attempt, outcome };
  });
  const having = (wanted: Attempt["outcome"]): Attempt[] =>
    attempts.filter(({ outcome }) => outcome === wanted);

  const failingSince = attempts.reduce<number | undefined>(
    (since, { at, outcome }) => (outcome === "delivered" ? undefined : (since ?? at)),
    queue.failingSince,
  );

  const next = {
    after: queue.after,
    failingSince,
    waiting: [...waiting.values()],
    stopped: attempts.some(({ answer }) => answer === GONE),
    restsUntil,
    delivered: queue.delivered + having("delivered").length,
    givenUp: queue.givenUp + having("given_up").length,
    log: [...queue.log, ...attempts].slice(-LOG_LIMIT),
  };
  // A retry that worked means that the receiver is back, so the others need not sit out their wait.
  const isBack = restsUntil === 0 && having("delivered").some(({ attempt }) => attempt > 1);
  return isBack ? hurry(next) : next;
}
