// Turns the operations' schemas into OpenAPI's named ones. A name comes from a schema's
// `.meta({ title })`, or else from the operation and the fields that lead to its first use.
import { z } from "zod";

export interface Schema {
  $ref?: string;
  $defs?: Record<string, Schema>;
  title?: string;
  description?: string;
  type?: string | string[];
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: Schema | boolean;
  items?: Schema | boolean;
  prefixItems?: Schema[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  allOf?: Schema[];
  [keyword: string]: unknown;
}

export type Direction = "input" | "output";

/** Where a schema is used, and what it would be called there. */
interface Use {
  /** Replaced in place by a reference, if the schema gets a name. */
  schema: Schema;
  name: string;
  direction: Direction;
  /** The whole conversion, which holds the targets of Zod's own references. */
  root: Schema;
}

export const SCHEMAS = "#/components/schemas/";
/** Numbers each declaration, so that two that are alike by chance keep their own names. */
const DECLARATION = "x-declaration";

export const pascalCase = (words: string): string =>
  words.replace(/(?:^|[^A-Za-z0-9])+([A-Za-z0-9]?)/g, (_, first: string) => first.toUpperCase());

/** The name for one member of a list that has this name. */
function memberOf(name: string): string {
  const singular = name
    .replace(/(?<!Cook|Spec|Ser)ies$/, "y")
    .replace(/(ss|x|ch|sh)es$/, "$1")
    .replace(/(?<!s|u|New)s$/, "");
  return singular === name ? `${name}Entry` : singular;
}

const stemOf = (name: string): string => name.replace(/(?<=.)(Result|Request|Entry)$/, "");

/** The name for what a field holds. The `data` of `Products` is `Products` too. */
function fieldOf(name: string, field: string): string {
  const [stem, word] = [stemOf(name), pascalCase(field)];
  if (field === "data") return stem;
  return stem + (stem.endsWith(word) ? "Details" : word);
}

const isSchema = (value: unknown): value is Schema => typeof value === "object" && value !== null;
const variantsOf = ({ anyOf, oneOf }: Schema): Schema[] => anyOf ?? oneOf ?? [];
const fieldsOf = ({ properties = {} }: Schema): string => Object.keys(properties).join();

export const isPage = (schema: Schema): boolean =>
  fieldsOf(schema) === "data,next" && isSchema(schema.properties?.data?.items);
export const isEnvelope = (schema: Schema): boolean =>
  fieldsOf(schema) === "result,balances,unlocked";

const deservesName = (schema: Schema): boolean =>
  schema.title !== undefined ||
  schema.properties !== undefined ||
  variantsOf(schema).filter((variant) => variant.properties).length > 1;

const textOf = (schema: Schema): string =>
  JSON.stringify(schema, (key, value: unknown) => (key === DECLARATION ? undefined : value));

/** Tells a union's variant from the others: by its tag, or else by its first field. */
function labelOf({ properties = {} }: Schema): string {
  const tag = Object.values(properties).find((field) => typeof field.const === "string");
  return pascalCase((tag?.const as string | undefined) ?? Object.keys(properties)[0] ?? "");
}

/** The schemas directly inside one, each with its name. */
function partsOf(schema: Schema, name: string): (readonly [Schema, string])[] {
  const { properties = {}, items, additionalProperties, prefixItems = [], allOf = [] } = schema;
  const isChoice = deservesName(schema);
  return [
    ...Object.entries(properties).map(([field, part]) => [part, fieldOf(name, field)] as const),
    ...[items, additionalProperties, ...prefixItems]
      .filter(isSchema)
      .map((part) => [part, memberOf(name)] as const),
    ...[...variantsOf(schema), ...allOf].map(
      (part) => [part, isChoice ? stemOf(name) + labelOf(part) : name] as const,
    ),
  ];
}

/** Later versions may add fields to a reply, and generators need telling that 32 bits are too few. */
function loosenReply(schema: Schema): void {
  if (schema.additionalProperties === false) delete schema.additionalProperties;
  if (schema.type !== "integer") return;
  if (schema.minimum === Number.MIN_SAFE_INTEGER) delete schema.minimum;
  if (schema.maximum !== Number.MAX_SAFE_INTEGER) return;
  delete schema.maximum;
  schema.format = "int64";
}

export class NamedSchemas {
  readonly #schemas = new Map<string, Schema>();
  /** What each name stands for, as it was before its parts became references. */
  readonly #texts = new Map<string, string>();
  readonly #namesByDeclaration = new Map<string, string>();
  readonly #declarations = new Map<object, number>();
  readonly #titles = new Set<string>();
  #waiting: Use[] = [];

  get all(): Record<string, Schema> {
    return Object.fromEntries([...this.#schemas].sort(([a], [b]) => (a < b ? -1 : 1)));
  }

  /** Converts a schema. What it returns is finished by the next `assignNames`. */
  add(declared: z.ZodType, direction: Direction, name: string): Schema {
    const { $schema, $defs, ...schema } = z.toJSONSchema(declared, {
      io: direction,
      unrepresentable: "any",
      override: ({ zodSchema, jsonSchema }) =>
        this.#adjust(jsonSchema as Schema, zodSchema, direction),
    }) as Schema;
    this.#waiting.push({ schema, name, direction, root: { ...schema, $defs } });
    return schema;
  }

  /** Goes breadth first, so a shared schema is named after its shallowest use. Names given stay. */
  assignNames(): void {
    for (const use of this.#waiting) {
      const name = this.#nameOf(use);
      if (name === undefined) {
        this.#addParts(use);
        continue;
      }
      const { schema } = use;
      const { description, default: fallback } = schema;
      for (const keyword in schema) delete schema[keyword];
      schema.$ref = SCHEMAS + name;
      if (description !== undefined) schema.description = description;
      if (fallback !== undefined) schema.default = fallback;
    }
    this.#waiting = [];
  }

  #adjust(schema: Schema, { _zod: { def } }: z.core.$ZodType, direction: Direction): void {
    if (direction === "output") loosenReply(schema);
    if (JSON.stringify(schema.propertyNames) === '{"type":"string"}') delete schema.propertyNames;
    if (schema.title !== undefined) this.#titles.add(pascalCase(schema.title));
    if (def.type !== "object") return;
    if (!this.#declarations.has(def)) this.#declarations.set(def, this.#declarations.size);
    schema[DECLARATION] = this.#declarations.get(def);
  }

  #addParts(use: Use): void {
    for (const [schema, name] of partsOf(use.schema, use.name)) {
      this.#waiting.push({ ...use, schema, name });
    }
  }

  /** Undefined for a schema that stays inline. */
  #nameOf(use: Use): string | undefined {
    const { schema, root } = use;
    if (schema.$ref === undefined) return deservesName(schema) ? this.#define(use) : undefined;

    // Zod makes references of its own for a schema that holds itself, or that has an `id`.
    const id = schema.$ref.split("/")[2];
    const target = (id === undefined ? root : root.$defs?.[id]) ?? {};
    const title = target.title ?? (id?.startsWith("__") ? undefined : id);
    return this.#define({ ...use, schema: { ...target, title } });
  }

  #define(use: Use): string {
    const { description, default: fallback, readOnly, $defs, ...shape } = use.schema;
    const declaration = `${use.direction} ${JSON.stringify(shape)}`;
    const known = this.#namesByDeclaration.get(declaration);
    if (known !== undefined) return known;

    const text = textOf(shape);
    const name = this.#freeName(use, text);
    this.#namesByDeclaration.set(declaration, name);
    if (this.#texts.has(name)) return name;

    const { title, [DECLARATION]: number, ...schema } = structuredClone(shape) as Schema;
    this.#texts.set(name, text);
    this.#schemas.set(name, schema);
    this.#addParts({ ...use, schema, name });
    return name;
  }

  /** A name that is unused, or that stands for the same shape already. */
  #freeName(use: Use, text: string): string {
    const wanted = this.#wantedName(use);
    const fits = (name: string): boolean =>
      this.#texts.has(name)
        ? this.#texts.get(name) === text
        : use.schema.title !== undefined || !this.#titles.has(name);
    if (fits(wanted)) return wanted;
    const other = wanted + (use.direction === "input" ? "Input" : "Info");
    for (let count = 1; ; count++) {
      const name = count === 1 ? other : `${other}${count}`;
      if (fits(name)) return name;
    }
  }

  #wantedName(use: Use): string {
    const { schema, name } = use;
    const { result, data } = schema.properties ?? {};
    const inner = (part: unknown, name: string): string =>
      this.#nameOf({ ...use, schema: part as Schema, name }) ?? name;

    if (schema.title !== undefined) return pascalCase(schema.title);
    if (isEnvelope(schema)) return `${stemOf(inner(result, name))}Reply`;
    if (isPage(schema)) return `${stemOf(inner(data?.items, memberOf(stemOf(name))))}Page`;
    const isEmpty = schema.properties && fieldsOf(schema) === "" && !schema.additionalProperties;
    if (isEmpty) return use.direction === "input" ? "EmptyRequest" : "Empty";
    return name;
  }
}
