import { isEnvelope, isPage, SCHEMAS } from "../../src/adapters/http/openapi-schemas.ts";
import type { Schema } from "../../src/adapters/http/openapi-schemas.ts";
import { block, comment, file, identifier, literal, scope, spaced } from "./syntax.ts";

/** Holds any JSON, for what C# has no one type for. */
export const ANY = "JToken";
const SCALARS: Record<string, string> = {
  string: "string",
  integer: "long",
  number: "double",
  boolean: "bool",
};
const VALUE_TYPES = ["long", "double", "bool", "DateTimeOffset"];
const OBJECT_MEMBERS = [
  "Equals",
  "Finalize",
  "GetHashCode",
  "GetType",
  "MemberwiseClone",
  "ToString",
];
const MOST_VALUES_LISTED = 12;

export const orNull = (type: string): string => (VALUE_TYPES.includes(type) ? `${type}?` : type);

const partOf = (part: Schema | boolean | undefined): Schema =>
  typeof part === "object" ? part : {};

/** The plain schemas that a value may fit, with null among them. */
function alternativesOf(schema: Schema): Schema[] {
  const members = schema.anyOf ?? schema.oneOf;
  if (members) return members.flatMap(alternativesOf);
  return Array.isArray(schema.type) ? schema.type.map((type) => ({ ...schema, type })) : [schema];
}

export const isNullable = (schema: Schema): boolean =>
  alternativesOf(schema).some(({ type }) => type === "null");

/** An enumeration is a string, since a later server may add values. So its values are listed. */
export function meaningOf(schema: Schema): string {
  const values = alternativesOf(schema).flatMap(
    (each) => (each.enum ?? each.const ?? []) as string[],
  );
  const isListed = values.length > 0 && values.length <= MOST_VALUES_LISTED;
  const list = isListed ? `One of: ${values.map((value) => `\`${value}\``).join(", ")}.` : "";
  return `${schema.description ?? ""} ${list}`.trim();
}

/** Gives schemas their C# types, and writes a class for each named one that was asked for. */
export class Models {
  readonly #schemas: Record<string, Schema>;
  readonly #used = new Set<string>();
  /** The named schemas that are being spelt out, to notice one that holds itself. */
  readonly #open = new Set<string>();

  constructor(schemas: Record<string, Schema>) {
    this.#schemas = schemas;
  }

  resolve(schema: Schema): Schema {
    return this.#schemas[schema.$ref?.slice(SCHEMAS.length) ?? ""] ?? schema;
  }

  typeOf(schema: Schema): string {
    const types = new Set(
      alternativesOf(schema)
        .filter(({ type }) => type !== "null")
        .map((each) => this.#plainType(each)),
    );
    if (types.has("double")) types.delete("long");
    const [type = ANY] = types.size === 1 ? types : [];
    return isNullable(schema) ? orNull(type) : type;
  }

  /** Call it last. */
  write(): string {
    const classes = new Map<string, string[]>();
    // The set grows during the loop, as classes name other classes.
    for (const name of this.#used) classes.set(name, this.#classOf(name));
    const sorted = [...classes].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, lines]) => lines);
    const usings = [
      "System",
      "System.Collections.Generic",
      "Newtonsoft.Json",
      "Newtonsoft.Json.Linq",
    ];
    return file(usings, "Guildhall.Models", spaced(sorted)).replace(
      /(?<!Guildhall\.)\bModels\./g,
      "",
    );
  }

  #plainType(schema: Schema): string {
    if (schema.$ref) return this.#namedType(schema.$ref.slice(SCHEMAS.length));
    if (schema.format === "date-time") return "DateTimeOffset";
    if (schema.type === "array") {
      const { prefixItems = [], items } = schema;
      const members = typeof items === "object" ? [...prefixItems, items] : prefixItems;
      return `List<${this.typeOf({ anyOf: members })}>`;
    }
    if (schema.type === "object") {
      return `Dictionary<string, ${this.typeOf(partOf(schema.additionalProperties))}>`;
    }
    return SCALARS[String(schema.type)] ?? ANY;
  }

  #namedType(name: string): string {
    const schema = this.#schemas[name] ?? {};
    const { result = {}, data } = schema.properties ?? {};
    if (this.#open.has(name)) return ANY;
    this.#open.add(name);
    try {
      if (isEnvelope(schema)) return `Reply<${this.typeOf(result)}>`;
      if (isPage(schema)) return `Page<${this.typeOf(partOf(data?.items))}>`;
      if (!this.#variantsOf(schema).every((each) => each.properties)) return this.typeOf(schema);
      this.#used.add(name);
      return `Models.${identifier(name)}`;
    } finally {
      this.#open.delete(name);
    }
  }

  #variantsOf(schema: Schema): Schema[] {
    return alternativesOf(schema)
      .filter(({ type }) => type !== "null")
      .map((each) => this.resolve(each));
  }

  /** A union of objects becomes one class with the fields of all of them. */
  #classOf(name: string): string[] {
    const variants = this.#variantsOf(this.#schemas[name] ?? {});
    const keys = new Set(variants.flatMap(({ properties = {} }) => Object.keys(properties)));
    const isInput = variants.every((each) => each.additionalProperties === false);
    const className = identifier(name);
    const claim = scope(className, ...OBJECT_MEMBERS);

    const lines = [...keys].flatMap((key) => {
      const forms = variants
        .map(({ properties }) => properties?.[key])
        .filter((form) => form !== undefined);
      const field = { anyOf: forms, description: forms[0]?.description };
      const isRequired = variants.every(({ required }) => required?.includes(key));
      // Newtonsoft would write an instant with an offset, and the server takes only UTC's "Z".
      const type = this.typeOf(field).replace(/DateTimeOffset\??/, isInput ? "string" : "$&");
      const omit = isInput && !isRequired ? ", NullValueHandling = NullValueHandling.Ignore" : "";
      const declaration = `public ${isRequired ? type : orNull(type)} ${claim(identifier(key))};`;
      return [
        ...comment(meaningOf(field)),
        `[Preserve, JsonProperty(${literal(key)}${omit})] ${declaration}`,
      ];
    });
    if (variants.some((each) => each.additionalProperties)) {
      const rest = `public IDictionary<string, JToken> ${claim("OtherFields")};`;
      lines.push(`[Preserve, JsonExtensionData] ${rest}`);
    }
    const isSession =
      keys.has("token") && variants[0]?.properties?.player?.$ref === `${SCHEMAS}Player`;
    if (isSession) lines.push("string ISession.Token => Token;");
    return block(
      `[Preserve] public sealed class ${className}${isSession ? " : ISession" : ""}`,
      lines,
    );
  }
}
