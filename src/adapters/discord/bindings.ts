// Which realm each Discord server plays in. These records belong to the install, and no realm's
// staff can change one.
import { z } from "zod";
import { raiseCounter, WorkList, type Engine } from "../../engine/index.ts";

const PREFIX = "discord:server:";
/** Raised when a server is bound, moved or unbound. */
const REVISION = "discord:revision";

const Binding = z.object({
  realm: z.string(),
  /** Whether the server's managers are staff of the realm. */
  trusted: z.boolean(),
  /** The id of the last notice that announcements have dealt with. */
  after: z.int(),
  /** The last notice of a message that may have been sent, so that a retry is the same message. */
  through: z.int().optional(),
});
export type Binding = z.output<typeof Binding>;

const encode = (binding: Binding): string => JSON.stringify(Binding.parse(binding));
const decode = (value: string): Binding => Binding.parse(JSON.parse(value));

export const ownRealmOf = (server: string): string => `discord-${server}`;

export async function bindingsOf({ store }: Engine): Promise<Map<string, Binding>> {
  const records = await store.install.withPrefix(PREFIX);
  return new Map(records.map(({ key, value }) => [key.slice(PREFIX.length), decode(value)]));
}

export async function bindingOf({ store }: Engine, server: string): Promise<Binding | undefined> {
  const value = await store.install.get(PREFIX + server);
  return value === undefined ? undefined : decode(value);
}

/** For a job that visits a server when its realm has been written to. */
export const serversToVisit = (engine: Engine, signal: AbortSignal): WorkList<{ realm: string }> =>
  new WorkList(engine, { revision: REVISION, read: () => bindingsOf(engine) }, signal);

export async function replaceBinding(
  { store: { install } }: Engine,
  server: string,
  old: Binding | undefined,
  next: Binding,
): Promise<boolean> {
  const isReplaced = await install.swap(PREFIX + server, old && encode(old), encode(next));
  if (isReplaced && old?.realm !== next.realm) await raiseCounter(install, REVISION);
  return isReplaced;
}

export async function removeBinding(
  { store: { install } }: Engine,
  server: string,
  old: Binding,
): Promise<boolean> {
  const isRemoved = await install.remove(PREFIX + server, encode(old));
  if (isRemoved) await raiseCounter(install, REVISION);
  return isRemoved;
}
