import { z } from "zod";
import { DAY, HOUR, SECOND } from "../engine/index.ts";

/** With this many events unanswered, the cursor waits. Later ones stay stored, so none is lost. */
export const WAITING_LIMIT = 200;
const LOG_LIMIT = 200;
const FIRST_WAIT = 2 * SECOND;
const LONGEST_WAIT = HOUR;
const GIVE_UP_AFTER = 3 * DAY;
/** The receiver's way to say that it wants no more. */
const GONE = 410;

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
  delivered: z.int().default(0),
  givenUp: z.int().default(0),
  /** Newest last. */
  log: z.array(Attempt).default([]),
});
export type Queue = z.output<typeof Queue>;

export interface Sent extends Omit<Attempt, "attempt" | "outcome"> {
  event: { id: number; at: number };
}

const isSuccess = (answer: Attempt["answer"]): boolean =>
  typeof answer === "number" && answer >= 200 && answer < 300;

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

/** Longest due first, so that an event on which the receiver hangs cannot starve the rest. */
export const dueIn = ({ waiting }: Queue, now: number): Waiting[] =>
  waiting.filter(({ dueAt }) => dueAt <= now).sort((a, b) => a.dueAt - b.dueAt);

/** Makes everything that waits due at once. */
export const hurry = (queue: Queue): Queue => ({
  ...queue,
  waiting: queue.waiting.map((each) => ({ ...each, dueAt: 0 })),
});

/** The queue after a round of attempts. */
export function settle(queue: Queue, round: readonly Sent[]): Queue {
  const waiting = new Map(queue.waiting.map((each) => [each.event, each]));
  const attempts = round.map(({ event, ...sent }): Attempt => {
    const attempt = (waiting.get(event.id)?.attempts ?? 0) + 1;
    const dueAt = sent.at + Math.min(FIRST_WAIT * 2 ** (attempt - 1), LONGEST_WAIT);
    const failure = dueAt > event.at + GIVE_UP_AFTER ? "given_up" : "will_retry";
    const outcome = isSuccess(sent.answer) ? "delivered" : failure;
    if (outcome !== "will_retry") waiting.delete(event.id);
    else waiting.set(event.id, { event: event.id, attempts: attempt, dueAt });
    return { ...sent, attempt, outcome };
  });
  const having = (wanted: Attempt["outcome"]): Attempt[] =>
    attempts.filter(({ outcome }) => outcome === wanted);

  const next = {
    after: queue.after,
    waiting: [...waiting.values()],
    stopped: attempts.some(({ answer }) => answer === GONE),
    delivered: queue.delivered + having("delivered").length,
    givenUp: queue.givenUp + having("given_up").length,
    log: [...queue.log, ...attempts].slice(-LOG_LIMIT),
  };
  // A retry that worked means that the receiver is back, so the others need not sit out their wait.
  return having("delivered").some(({ attempt }) => attempt > 1) ? hurry(next) : next;
}
