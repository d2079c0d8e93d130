// A maker's server knows a Discord user as `discord:<id>`, also after they have linked another player.
import { z } from "zod";
import { PlayerId, type Engine, type Operation } from "../engine/index.ts";
import { documentsOf, playerOfUser, userInId } from "./identities.ts";

/** Copies a value, with each player's id in it replaced. The value has not been checked yet. */
type Rewrite = (value: unknown, replace: (id: string) => string) => unknown;

/** Undefined for a schema that has no `PlayerId`. */
function rewriteOf(schema: z.core.$ZodType, within: z.core.$ZodType[] = []): Rewrite | undefined {
  if (within.includes(schema)) return undefined;
  const inner = (part: z.core.$ZodType): Rewrite | undefined =>
    rewriteOf(part, [...within, schema]);

  // A copy with a description of its own shares the definition.
  if (schema._zod.def === PlayerId.def) {
    return (value, replace) => (typeof value === "string" ? replace(value) : value);
  }
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodNullable) {
    return inner(schema.unwrap());
  }
  if (schema instanceof z.ZodArray) {
    const rewrite = inner(schema.element);
    if (!rewrite) return undefined;
    return (value, replace) =>
      Array.isArray(value) ? value.map((each) => rewrite(each, replace)) : value;
  }
  if (!(schema instanceof z.ZodObject)) return undefined;
  const fields = Object.entries<z.core.$ZodType>(schema.shape).flatMap(([name, field]) => {
    const rewrite = inner(field);
    return rewrite ? { name, rewrite } : [];
  });
  if (fields.length === 0) return undefined;
  return (value, replace) => {
    if (typeof value !== "object" || value === null) return value;
    const copy: Record<string, unknown> = { ...value };
    for (const { name, rewrite } of fields) {
      if (name in copy) copy[name] = rewrite(copy[name], replace);
    }
    return copy;
  };
}

const rewrites = new WeakMap<Operation, Rewrite | undefined>();

/** An input with each `discord:<id>` replaced by that user's player. Undefined if it has none. */
export function followLinksIn<Input>(
  engine: Engine,
  realm: string,
  operation: Operation,
  input: Input,
): Promise<Input> | undefined {
  if (!rewrites.has(operation)) rewrites.set(operation, rewriteOf(operation.input));
  const rewrite = rewrites.get(operation);
  if (!rewrite) return undefined;

  const users = new Map<string, string>();
  rewrite(input, (id) => {
    const user = userInId(id);
    if (user) users.set(id, user);
    return id;
  });
  if (users.size === 0) return undefined;
  const documents = documentsOf(engine, realm);
  const found = [...users].map(
    async ([id, user]) => [id, await playerOfUser(documents, user)] as const,
  );
  return Promise.all(found).then((pairs) => {
    const players = new Map(pairs);
    return rewrite(input, (id) => players.get(id) ?? id) as Input;
  });
}
