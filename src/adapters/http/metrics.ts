import { performance } from "node:perf_hooks";
import type { FastifyInstance } from "fastify";
import { LRUCache } from "lru-cache";
import { AggregatorRegistry, collectDefaultMetrics, Counter, Gauge } from "prom-client";
import { Histogram, Registry } from "prom-client";
import { METER, Refusal, requireScope, SECOND } from "../../engine/index.ts";
import type { Call, Engine, Meter } from "../../engine/index.ts";
import { hashKey } from "./api-keys.ts";
import type { Authenticate } from "./credentials.ts";
import { credentialOf } from "./routes.ts";

/** Stands for the realm of a request that has none, such as a page or a bad credential. */
const NO_REALM = "";
/** Past this many realms, the counts of the one that has been quiet longest start again. */
const REALMS_COUNTED = 200;

/** One realm's series. They have a registry to themselves, so no filter keeps realms apart. */
class Series {
  readonly registry = new Registry();
  readonly requests = this.#counter("requests", "HTTP requests answered.", ["route", "status"]);
  readonly commands = this.#counter("commands", "Commands run.", ["command", "outcome"]);
  readonly refusals = this.#counter("refusals", "Commands refused.", ["code"]);
  readonly deliveries = this.#counter("deliveries", "Outside deliveries.", ["channel", "outcome"]);
  readonly waiting = new Gauge(this.#named("queue_depth", "Commands that wait for the writer."));
  readonly seconds = new Histogram({
    ...this.#named("request_duration_seconds", "From a request's headers to its answer."),
    buckets: [0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5],
  });
  readonly batches = new Histogram({
    ...this.#named("batch_size", "Commands that shared one commit."),
    buckets: [1, 2, 5, 10, 25, 50, 100, 250, 500],
  });

  constructor(realm: string) {
    this.registry.setDefaultLabels({ realm });
  }

  #named(name: string, help: string): { name: string; help: string; registers: Registry[] } {
    return { name: `guildhall_${name}`, help, registers: [this.registry] };
  }

  #counter(name: string, help: string, labelNames: string[]): Counter {
    return new Counter({ ...this.#named(`${name}_total`, help), labelNames });
  }
}

class Metrics implements Meter {
  readonly #engine: Engine;
  readonly #realms = new LRUCache<string, Series>({ max: REALMS_COUNTED });
  /** Kept apart, since a quiet realm still has its sockets. */
  readonly #sockets = new Map<string, number>();

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  batch(...[realm, jobs, outcomes]: Parameters<Meter["batch"]>): void {
    const { batches, commands, refusals } = this.#of(realm);
    batches.observe(jobs.length);
    // A batch is mostly one command over and over, so those that went well are added up first.
    const done = new Map<string, number>();
    for (const [index, outcome] of outcomes.entries()) {
      const command = jobs[index]?.command.name ?? "";
      if ("reply" in outcome) done.set(command, (done.get(command) ?? 0) + 1);
      else if (outcome.error instanceof Refusal) {
        commands.inc({ command, outcome: "refused" });
        refusals.inc({ code: outcome.error.code });
      } else commands.inc({ command, outcome: "failed" });
    }
    for (const [command, count] of done) commands.inc({ command, outcome: "ok" }, count);
  }

  delivery(realm: string, channel: string, arrived: boolean): void {
    this.#of(realm).deliveries.inc({ channel, outcome: arrived ? "ok" : "failed" });
  }

  socket(realm: string, change: number): void {
    const count = (this.#sockets.get(realm) ?? 0) + change;
    if (count > 0) this.#sockets.set(realm, count);
    else this.#sockets.delete(realm);
  }

  request(realm: string, route: string, status: number, milliseconds: number): void {
    // Anyone can name a realm in a public route, and a made-up one must not get series of its own.
    const isReal = this.#realms.has(realm) || this.#engine.waiting(realm) !== undefined;
    const { requests, seconds } = this.#of(isReal ? realm : NO_REALM);
    requests.inc({ route, status });
    seconds.observe(milliseconds / SECOND);
  }

  /** Of one realm, or of all. */
  registries(only?: string): Registry[] {
    const counted = only === undefined ? [...this.#realms] : [[only, this.#of(only)] as const];
    const own = new Registry();
    const help = "Open realtime sockets.";
    const labelNames = ["realm"];
    const sockets = new Gauge({ name: "guildhall_sockets", help, labelNames, registers: [own] });
    if (only === undefined)
      for (const [realm, count] of this.#sockets) sockets.set({ realm }, count);
    for (const [realm, { waiting }] of counted) {
      waiting.set(this.#engine.waiting(realm) ?? 0);
      sockets.set({ realm }, this.#sockets.get(realm) ?? 0);
    }
    return [...counted.map(([, { registry }]) => registry), own];
  }

  #of(realm: string): Series {
    let series = this.#realms.get(realm);
    if (!series) this.#realms.set(realm, (series = new Series(realm)));
    return series;
  }
}

const eventLoop = new Registry();
new Counter({
  name: "guildhall_event_loop_busy_seconds_total",
  help: "Time in which the event loop was at work. A rate near 1 means that the process is full.",
  registers: [eventLoop],
  collect() {
    this.reset();
    this.inc(performance.eventLoopUtilization().active / SECOND);
  },
});

let nodeMetrics: Registry | undefined;

/** These sample all the time and cannot be stopped, so they start once, and only when wanted. */
function watchNode(): Registry {
  if (!nodeMetrics) collectDefaultMetrics({ register: (nodeMetrics = new Registry()) });
  return nodeMetrics;
}

async function render(registries: Registry[]): Promise<string> {
  const parts = await Promise.all(registries.map((registry) => registry.getMetricsAsJSON()));
  return AggregatorRegistry.aggregate(parts).metrics();
}

/** Serves `/metrics`: all of the process to `metricsKey`, and its own realm to an API key. */
export function registerMetrics(
  app: FastifyInstance,
  engine: Engine,
  authenticate: Authenticate,
  metricsKey: string | undefined,
): void {
  const metrics = new Metrics(engine);
  engine.provide(METER, metrics);
  const operator = metricsKey && { hashed: hashKey(metricsKey), node: watchNode() };

  app.addHook("onResponse", (request, reply, done) => {
    const { call } = (request as { admission?: { call: Call } }).admission ?? {};
    // The route's pattern, never the address, which is as various as strangers care to make it.
    const { url } = request.routeOptions;
    const route = url === undefined ? "other" : `${request.method} ${url}`;
    metrics.request(call?.realm ?? NO_REALM, route, reply.statusCode, reply.elapsedTime);
    done();
  });

  async function visibleTo(credential: string | undefined): Promise<Registry[]> {
    if (credential === undefined) throw new Refusal("unauthorized");
    if (operator && hashKey(credential) === operator.hashed) {
      return [...metrics.registries(), operator.node];
    }
    const { realm, caller } = await authenticate(credential);
    if (caller.kind !== "key") throw new Refusal("forbidden", { access: "key" });
    requireScope(caller, "admin");
    return metrics.registries(realm);
  }

  app.get("/metrics", async (request, reply) => {
    const visible = await visibleTo(credentialOf(request));
    const text = await render([...visible, eventLoop]);
    return reply.type(eventLoop.contentType).header("cache-control", "no-store").send(text);
  });
}
