import { z } from "zod";
import { quick } from "../../../common/schemas.ts";

type Fields = Record<string, unknown>;
type FieldSchemas = [name: string, schema: z.ZodType][];

const fieldSchemas = new WeakMap<z.ZodType, FieldSchemas | null>();

/** Null unless it is an object whose fields are valid or not each by itself. */
function fieldsOf(schema: z.ZodType): FieldSchemas | null {
  if (schema.def.checks?.length) return null;
  if (schema instanceof z.ZodReadonly) return fieldsOf(schema.unwrap() as z.ZodType);
  if (!(schema instanceof z.ZodObject) || schema.def.catchall) return null;
  return Object.entries<z.ZodType>(schema.shape);
}

/**
 * Throws unless a document fits its schema. Most writes change one field of a large document, so
 * those that are the same as in `valid`, an earlier value, are not checked again.
 */
export function validate(schema: z.ZodType, value: unknown, valid: unknown): void {
  let fields = fieldSchemas.get(schema);
  if (fields === undefined) fieldSchemas.set(schema, (fields = fieldsOf(schema)));
  const fits = ([name, own]: FieldSchemas[number]): boolean => {
    const field = (value as Fields)[name];
    return field === (valid as Fields)[name] || z.validate(quick(own), field);
  };
  const isRecord = typeof value === "object" && value !== null && !Array.isArray(value);
  if (valid && isRecord && fields?.every(fits)) return;
  // Parsing makes a copy, so it serves only to word the error.
  if (!z.validate(quick(schema), value)) schema.parse(value);
}
