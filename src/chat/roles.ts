// The names of a community's roles, and how a screen refers to one.
import { z } from "zod";
import { command, defineDocument, query, type QueryContext } from "../engine/index.ts";
import type { Translator } from "../i18n/index.ts";
import { mapTexts } from "./screen.ts";

const Role = z.object({ name: z.string(), server: z.string() });
export type Role = z.output<typeof Role>;

/** By the role's id. One that is deleted stays, since offers and logs may still name it. */
export const roles = defineDocument({ kind: "built_in_community_role", version: 1, schema: Role });

export const recordRoles = command({
  name: "record_role_names",
  summary: "Stores the names of a server's roles.",
  access: "system",
  input: z.strictObject({ server: z.string(), names: z.record(z.string(), z.string()) }),
  run(ctx, { server, names }) {
    for (const [id, name] of Object.entries(names)) ctx.put(roles, id, { name, server });
    return {};
  },
});

export const findRoles = query({
  name: "find_role_names",
  summary: "Reads the names of roles, by id.",
  access: "system",
  input: z.strictObject({ ids: z.array(z.string()) }),
  result: z.record(z.string(), Role.optional()),
  async run(ctx, { ids }) {
    const found = await ctx.getMany(roles, ids);
    return Object.fromEntries(ids.map((id, at) => [id, found[at]]));
  },
});

/** For a page. Undefined for a role that the realm has not been told of. */
export const roleName = async (ctx: QueryContext, id: string): Promise<string | undefined> =>
  (await ctx.get(roles, id))?.name;

/**
 * Stands for a role in any text of a screen. Discord shows it as a mention that pings nobody, and
 * the web app as "@Name". Its marks are control characters, which no name or stored line can hold.
 */
export const sayRole = (id: string): string => `\u0002${id}\u0003`;

/** A text that was cut short may end inside a role. */
// eslint-disable-next-line no-control-regex
const MARKED = /\u0002(\d*)(\u0003)?/g;

export const replaceRoles = (text: string, show: (id: string) => string): string =>
  text.replace(MARKED, (_, id: string, end?: string) => (end ? show(id) : ""));

export const plainRole = (t: Translator, role: Role | undefined): string =>
  `@${role?.name.replace(/^@/, "") ?? t.say("chat.unknown_role")}`;

export function rolesIn(screen: object): string[] {
  const ids = new Set<string>();
  mapTexts(screen, (text) => replaceRoles(text, (id) => (ids.add(id), "")));
  return [...ids];
}

export const showRoles = <T extends object>(screen: T, show: (id: string) => string): T =>
  mapTexts(screen, (text) => replaceRoles(text, show));
