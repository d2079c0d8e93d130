import { escapeHtml } from "../html.ts";
import type { Schema } from "./document.ts";

const literal = (value: unknown): string => `<b>${escapeHtml(JSON.stringify(value))}</b>`;

/** The bounds that every integer has are not worth a mention. */
const isBound = (limit: number | undefined): limit is number =>
  limit !== undefined && Math.abs(limit) < Number.MAX_SAFE_INTEGER;

export function remarkOn(schema: Schema): string {
  const { minimum, exclusiveMinimum, maximum, maxLength, maxItems, description } = schema;
  return [
    description,
    isBound(minimum) && `At least ${minimum}.`,
    isBound(exclusiveMinimum) && `Above ${exclusiveMinimum}.`,
    isBound(maximum) && `At most ${maximum}.`,
    isBound(maxLength) && !description && `Up to ${maxLength} characters.`,
    isBound(maxItems) && !schema.prefixItems && `Up to ${maxItems}.`,
    "default" in schema && `Default: ${JSON.stringify(schema.default)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function objectShape(schema: Schema, indent: string): string {
  const { properties = {}, required = [], additionalProperties: others } = schema;
  const inner = `${indent}  `;
  const lines = Object.entries(properties).map(([name, field]) => {
    const remark = remarkOn(field);
    const [first, ...rest] = shapeOf(field, inner).split("\n");
    const head = `${inner}${escapeHtml(name)}${required.includes(name) ? "" : "?"}: ${first}`;
    return [remark ? `${head}  <em>// ${escapeHtml(remark)}</em>` : head, ...rest].join("\n");
  });
  if (lines.length > 0) return `{\n${lines.join("\n")}\n${indent}}`;
  return typeof others === "object" ? `{ [key]: ${shapeOf(others, indent)} }` : "{}";
}

/** A schema as HTML, in the notation of TypeScript's types, which is far shorter than its own. */
export function shapeOf(schema: Schema, indent = ""): string {
  const each = (parts: Schema[]): string[] => parts.map((part) => shapeOf(part, indent));
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return each(choices).join(" | ");
  if (schema.allOf) return each(schema.allOf).join(" &amp; ");
  if ("const" in schema) return literal(schema.const);
  if (schema.enum) return schema.enum.map(literal).join(" | ");
  if (schema.prefixItems) return `[${each(schema.prefixItems).join(", ")}]`;
  if (schema.type === "object") return objectShape(schema, indent);
  if (typeof schema.items === "object") return `[${shapeOf(schema.items, indent)}, …]`;
  return `<i>${schema.format ?? [schema.type ?? "any"].flat().join(" | ")}</i>`;
}

/** The least that fits a schema's shape, with each text standing in for itself. */
export function sampleOf(schema: Schema, name = ""): unknown {
  const choice = (schema.anyOf ?? schema.oneOf)?.[0];
  if (choice) return sampleOf(choice, name);
  if ("const" in schema || schema.enum) return schema.const ?? schema.enum?.[0];
  switch (schema.type) {
    case "object": {
      const { required = [], properties = {} } = schema;
      return Object.fromEntries(required.map((key) => [key, sampleOf(properties[key] ?? {}, key)]));
    }
    case "array": {
      const items = schema.prefixItems ?? (typeof schema.items === "object" ? [schema.items] : []);
      return items.map((item) => sampleOf(item, name));
    }
    case "integer":
    case "number":
      return Math.max(schema.minimum ?? 1, 1);
    case "boolean":
      return true;
    default:
      return `<${name}>`;
  }
}
