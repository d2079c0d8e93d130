import { METER, SECOND, type Engine, type StoredEvent } from "../../engine/index.ts";
import { openQueue, type Endpoint } from "./endpoints.ts";
import { admit, asksForQuiet, dueIn, hasCome, isSuccess, settle } from "./queue.ts";
import { WAITING_LIMIT, type Sent } from "./queue.ts";
import { messageId, send } from "./send.ts";

const PAGE = 1000;
const AT_ONCE = 8;
/** No attempt starts after this long, so that a slow receiver's progress is stored often. */
const ROUND_MS = 2 * SECOND;

/** Sends different subjects' events side by side, and one subject's in turn. */
async function sendAll(
  engine: Engine,
  endpoint: Endpoint,
  events: readonly StoredEvent[],
  signal: AbortSignal,
): Promise<Sent[]> {
  const bySubject = new Map<string, StoredEvent[]>();
  for (const event of events) {
    bySubject.set(event.subject, [...(bySubject.get(event.subject) ?? []), event]);
  }
  const unclaimed = [...bySubject.values()];
  const ends = performance.now() + ROUND_MS;
  const round: Sent[] = [];
  let isQuiet = false;

  async function work(): Promise<void> {
    while (unclaimed.length > 0) {
      for (const event of unclaimed.shift() ?? []) {
        if (isQuiet || signal.aborted || performance.now() > ends) return;
        const { answer, retryAfter } = await send(endpoint, event, signal);
        // An attempt that this process cut short is not the receiver's failure.
        if (signal.aborted && typeof answer === "string") return;
        engine.port(METER)?.delivery(endpoint.realm, "webhook", isSuccess(answer));
        const id = messageId(endpoint.realm, event);
        round.push({ event, id, type: event.type, at: engine.now(), answer, retryAfter });
        isQuiet ||= asksForQuiet(answer);
      }
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  return round;
}

/**
 * Sends one address what is new or due, and only then stores how far it got, so a crash repeats
 * deliveries and never skips one. True when more may be due at once.
 */
export async function runRound(
  engine: Engine,
  endpoint: Endpoint,
  signal: AbortSignal,
): Promise<boolean> {
  const open = await openQueue(engine.store.install, endpoint.id);
  if (!open || open.queue.stopped || !hasCome(open.queue.restsUntil, engine.now())) return false;
  const reader = engine.store.reader(endpoint.realm);
  const hasRoom = open.queue.waiting.length < WAITING_LIMIT;
  const page = hasRoom ? await reader.events(open.queue.after, PAGE) : [];
  const queue = admit(open.queue, page, endpoint.types);

  const fresh = new Map(page.map((event) => [event.id, event]));
  const events: StoredEvent[] = [];
  const erased = new Set<number>();
  for (const { event: id } of dueIn(queue, engine.now())) {
    const event = fresh.get(id) ?? (await reader.events(id - 1, 1))[0];
    if (event?.id === id) events.push(event);
    else erased.add(id);
  }
  if (page.length + events.length + erased.size === 0) return false;

  const waiting = queue.waiting.filter(({ event }) => !erased.has(event));
  const round = await sendAll(engine, endpoint, events, signal);
  await open.save(settle({ ...queue, waiting }, round, endpoint.createdAt));
  return events.length + erased.size > 0 || page.length === PAGE;
}
