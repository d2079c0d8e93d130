// Which realm each Discord server plays in. These records belong to the install, and no realm's
// staff can change one.
import { z } from "zod";
import type { Engine } from "../../engine/index.ts";

const PREFIX = "discord:server:";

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

export const replaceBinding = (
  { store }: Engine,
  server: string,
  old: Binding | undefined,
  next: Binding,
): Promise<boolean> => store.install.swap(PREFIX + server, old && encode(old), encode(next));

export const removeBinding = ({ store }: Engine, server: string, old: Binding): Promise<boolean> =>
  store.install.remove(PREFIX + server, encode(old));
