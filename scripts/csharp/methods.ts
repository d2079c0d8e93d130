import type { Schema } from "../../src/adapters/http/openapi-schemas.ts";
import { ANY, isNullable, meaningOf, orNull, type Models } from "./models.ts";
import { block, comment, file, identifier, literal, parameterName } from "./syntax.ts";
import { scope, spaced } from "./syntax.ts";

type Content = Record<string, { schema?: Schema }>;

interface Operation {
  operationId: string;
  summary: string;
  "x-access"?: string;
  /** Those that all routes share are references, and the client fills them itself. */
  parameters?: { name?: string; in?: string; required?: boolean; schema?: Schema }[];
  requestBody?: { content: Content };
  responses: Record<string, { content?: Content }>;
}

export type Paths = Record<string, Record<string, Operation>>;

interface Argument {
  key: string;
  schema: Schema;
  isRequired: boolean;
  /** The method of `Request` that takes it. */
  place: "Path" | "Query" | "Field" | "Optional" | "Upload";
}

const JSON_TYPE = "application/json";

/** A route that needs a header of its own is another service's webhook. */
const isForPlayers = ({ "x-access": access = "", parameters = [] }: Operation): boolean =>
  ["public", "member", "self"].includes(access) && !parameters.some((each) => each.in === "header");

/** The required ones come first, as C# demands. */
function argumentsOf({ parameters = [], requestBody }: Operation, models: Models): Argument[] {
  const all = parameters.flatMap(
    ({ name, in: place, required = false, schema = {} }): Argument[] =>
      name
        ? [{ key: name, schema, isRequired: required, place: place === "path" ? "Path" : "Query" }]
        : [],
  );
  const body = requestBody?.content[JSON_TYPE]?.schema;
  const { properties = {}, required = [] } = models.resolve(body ?? {});
  for (const [key, schema] of Object.entries(properties)) {
    const isRequired = required.includes(key);
    all.push({ key, schema, isRequired, place: isRequired ? "Field" : "Optional" });
  }
  if (requestBody && !body)
    all.push({ key: "file", schema: {}, isRequired: true, place: "Upload" });
  return all.toSorted((a, b) => Number(b.isRequired) - Number(a.isRequired));
}

/** Null leaves such a field out, so it takes something else to send a null. */
const isClearable = ({ place, schema }: Argument): boolean =>
  place === "Optional" && isNullable(schema);

function typeOf(argument: Argument, models: Models): string {
  if (argument.place === "Upload") return "byte[]";
  if (isClearable(argument)) return ANY;
  const type = models.typeOf(argument.schema);
  // A game's own class, a dictionary and a JObject all do here.
  if (type === ANY || type === `Dictionary<string, ${ANY}>`) return "object";
  return argument.isRequired ? type : orNull(type);
}

function methodOf(route: string, operation: Operation, models: Models): string[] {
  const claim = scope("call");
  const all = argumentsOf(operation, models).map((argument) => ({
    ...argument,
    name: claim(parameterName(argument.key)),
  }));
  const reply = operation.responses[200]?.content?.[JSON_TYPE]?.schema;
  const result = reply ? models.typeOf(reply) : "byte[]";

  const notes = all.flatMap((each) => {
    const clearing = isClearable(each) ? " To send null, pass `JValue.CreateNull()`." : "";
    const attribute = ` name="${each.name.replace("@", "")}"`;
    return comment((meaningOf(each.schema) + clearing).trim(), "param", attribute);
  });
  const parameters = [
    ...all.map((each) => `${typeOf(each, models)} ${each.name}${each.isRequired ? "" : " = null"}`),
    "CallOptions call = null",
  ];
  const steps = all.map(({ place, key, name }) =>
    place === "Upload" ? `.Upload(${name})` : `.${place}(${literal(key)}, ${name})`,
  );
  return [
    ...comment(operation.summary),
    ...notes,
    `public Task<${result}> ${identifier(operation.operationId)}Async(${parameters.join(", ")}) =>`,
    `    SendAsync<${result}>(new Request(${literal(route)})${steps.join("")}, call);`,
  ];
}

/** A method for each route that a player may call. */
export function writeMethods(paths: Paths, models: Models): string {
  const methods = Object.entries(paths).flatMap(([path, operations]) =>
    Object.entries(operations)
      .filter(([, operation]) => isForPlayers(operation))
      .map(([verb, operation]) => methodOf(`${verb.toUpperCase()} ${path}`, operation, models)),
  );
  const usings = [
    "System",
    "System.Collections.Generic",
    "System.Threading.Tasks",
    "Newtonsoft.Json.Linq",
  ];
  return file(
    usings,
    "Guildhall",
    block("public sealed partial class GuildhallClient", spaced(methods)),
  );
}
