import type { Command } from "commander";
import { closest } from "fastest-levenshtein";
import { DEFAULT_REALM, toInstant, type Engine } from "../../engine/index.ts";
import { addEndpoint, errorOf, listEndpoints, openQueue, readHealth } from "../webhooks/index.ts";
import { removeEndpoint, retryEndpoint, WAITING_LIMIT } from "../webhooks/index.ts";
import { knownRealms, reporting, type Flags, type Report } from "./reports.ts";
import { splitList, UsageError } from "./settings.ts";

type AddFlags = Flags & { events?: string; force?: boolean };

function parseUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new UsageError("A webhook's address starts with http:// or https://.");
  }
  if (url.username || url.password) {
    throw new UsageError("Leave the user and password out: the signature shows who is sending.");
  }
  return url.href;
}

async function eventsOf(engine: Engine, realm: string): Promise<Map<string, object>> {
  await knownRealms(engine, realm);
  return new Map((await engine.content(realm)).events);
}

async function add(engine: Engine, flags: AddFlags, address: string): Promise<Report> {
  const { realm = DEFAULT_REALM, events, force } = flags;
  const url = parseUrl(address);
  const known = await eventsOf(engine, realm);
  const types = events === undefined ? undefined : [...new Set(splitList(events))];
  if (types?.length === 0) throw new UsageError("--events is empty. Leave it out for every type.");
  const unknown = force ? undefined : types?.find((type) => !known.has(type));
  if (unknown) {
    throw new UsageError(
      `The realm has no event "${unknown}". Did you mean "${closest(unknown, [...known.keys()])}"? "guildhall webhooks events" lists them, and --force takes it anyway.`,
    );
  }
  const { id, secret } = await addEndpoint(engine, { realm, url, types });
  return {
    json: { id, realm, url, events: types ?? null, secret },
    text: `Webhook ${id} gets ${types?.join(", ") ?? "every event"} from now on.\nIts secret, shown only this once: ${secret}`,
  };
}

async function events(engine: Engine, { realm = DEFAULT_REALM }: Flags): Promise<Report> {
  const data = [...(await eventsOf(engine, realm))].map(([type, fields]) => ({ type, fields }));
  const lines = data.map(
    ({ type, fields }) => `${type.padEnd(24)} ${Object.keys(fields).join(", ")}`,
  );
  return { json: { data }, text: lines.join("\n") };
}

async function list({ store, now }: Engine): Promise<Report> {
  const all = await readHealth(store.install);
  const data = all.map(({ endpoint: { id, realm, url, types = null }, queue }) => {
    const { delivered, waiting, givenUp, stopped, failingSince } = queue;
    return {
      id,
      realm,
      url,
      events: types,
      delivered,
      waiting: waiting.length,
      givenUp,
      stopped,
      failingSince: failingSince === undefined ? null : toInstant(failingSince),
    };
  });
  const lines = all.flatMap(({ endpoint: { id, realm, url, types }, queue }) => {
    const { delivered, waiting, givenUp } = queue;
    const error = errorOf(queue, now());
    const more = waiting.length < WAITING_LIMIT ? "" : " or more";
    return [
      [id, realm, url, types?.join(",") ?? "every event"].join("  "),
      `  ${delivered} delivered, ${waiting.length}${more} waiting, ${givenUp} given up`,
      ...(error ? [`  Warning: it is ${error}.`] : []),
    ];
  });
  return { json: { data }, text: lines.join("\n") || "No webhook is set." };
}

async function requireKnown({ store }: Engine, id: string): Promise<void> {
  if ((await listEndpoints(store.install)).some((each) => each.id === id)) return;
  throw new UsageError(`No webhook has the id "${id}". "guildhall webhooks list" shows the ids.`);
}

async function log(engine: Engine, _flags: Flags, id: string): Promise<Report> {
  await requireKnown(engine, id);
  const attempts = (await openQueue(engine.store.install, id))?.queue.log ?? [];
  const data = attempts.map((each) => ({ ...each, at: toInstant(each.at) }));
  const lines = data.map(({ at, id, type, attempt, answer, outcome }) =>
    [at, id, type, `attempt ${attempt}`, answer, outcome.replace("_", " ")].join("  "),
  );
  return { json: { data }, text: lines.join("\n") || "Nothing was sent yet." };
}

async function retry(engine: Engine, _flags: Flags, id: string): Promise<Report> {
  await requireKnown(engine, id);
  await retryEndpoint(engine.store.install, id);
  return { json: { id, due: true }, text: `What waits for webhook ${id} is due now.` };
}

async function remove(engine: Engine, _flags: Flags, id: string): Promise<Report> {
  await requireKnown(engine, id);
  await removeEndpoint(engine.store.install, id);
  return { json: { id, removed: true }, text: `Webhook ${id} is removed.` };
}

export function addWebhookCommands(program: Command): void {
  const webhooks = program.command("webhooks").description("send a realm's events to your servers");
  const sub = (name: string, about: string): Command => webhooks.command(name).description(about);
  const realm = ["--realm <id>", "the realm whose events they are"] as const;
  reporting(
    sub("add <url>", "add an address, and show its signing secret once")
      .option(...realm)
      .option("--events <list>", "only these types of event, separated by commas")
      .option("--force", "take types that the realm does not have yet"),
    add,
  );
  reporting(sub("events", "list the types of event, and their fields").option(...realm), events);
  reporting(sub("list", "list the addresses, and how each is doing"), list);
  reporting(sub("log <id>", "show the latest attempts"), log);
  reporting(sub("retry <id>", "send what waits now, and resume after a 410"), retry);
  reporting(sub("remove <id>", "stop sending to an address"), remove);
}
