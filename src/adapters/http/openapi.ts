import { z } from "zod";
import { Amounts, PlayerId, scopeOf, SCOPES } from "../../engine/index.ts";
import type { Access, Operation, Route } from "../../engine/index.ts";
import { NamedSchemas, pascalCase } from "./openapi-schemas.ts";
import { Problem, PROBLEM_TYPE } from "./problems.ts";
import { partsOf, type RouteParts } from "./routes.ts";

type Json = Record<string, unknown>;

const WHO: Record<Access, string> = {
  public: "Needs no credential.",
  member: "Any token or key of the realm may call it.",
  self: "The player's own token, or a key, may call it.",
  staff: "Needs a key, or the token of a member of staff.",
  key: "Needs an API key.",
  system: "Only the server may call it.",
};

const INTRODUCTION =
  "Send a player's token or an API key as `Authorization: Bearer …`; it decides the realm. A command answers `{ result, balances, unlocked }` once it is on disk, and is safe to repeat under an `Idempotency-Key`. A list is `{ data, next }`.";

const REFUSALS = {
  400: ["Malformed", "The input is malformed. `detail` names the field and the cause."],
  401: ["Unauthorized", "The credential is missing, wrong, expired or revoked."],
  403: ["Forbidden", "The caller may not do this."],
  404: ["Unknown", "Something that the request names does not exist."],
  409: ["Refused", "The rules refuse it, for a reason such as `insufficient_funds` or `cooldown`."],
  413: ["TooLarge", "The body is too large."],
  422: ["KeyReused", "The `Idempotency-Key` was used for another request."],
  429: ["RateLimited", "Too many requests. Wait as long as `Retry-After` says."],
  default: ["Problem", "Why nothing happened."],
} as const;
type Status = keyof typeof REFUSALS;

const refusals = (statuses: Status[]): Json =>
  Object.fromEntries(
    statuses.map((status) => [status, { $ref: `#/components/responses/${REFUSALS[status][0]}` }]),
  );

function refusalResponses(schemas: NamedSchemas): Json {
  const content = { [PROBLEM_TYPE]: { schema: schemas.add(Problem, "output", "Problem") } };
  const wait = { "Retry-After": { description: "In seconds.", schema: { type: "integer" } } };
  return Object.fromEntries(
    Object.entries(REFUSALS).map(([status, [name, description]]) => [
      name,
      { description, content, ...(status === "429" && { headers: wait }) },
    ]),
  );
}

const parameter = (schemas: NamedSchemas, place: string, name: string, field: z.ZodType): Json => ({
  name,
  in: place,
  required: place === "path" || !field.safeParse(undefined).success,
  description: field.description,
  schema: schemas.add(field, "input", pascalCase(name)),
});

function sharedParameters(schemas: NamedSchemas): Json {
  const optional = (meaning: string): z.ZodType => z.string().optional().describe(meaning);
  const player = PlayerId.describe("A player's id; with a token, also `me`.");
  const key = optional("A repeat under the same key gets the first reply, and changes nothing.");
  return {
    Player: parameter(schemas, "path", "id", player),
    Realm: parameter(schemas, "query", "realm", optional("Without it, `default`.")),
    IdempotencyKey: parameter(schemas, "header", "Idempotency-Key", key),
  };
}

const shared = (name: string): Json => ({ $ref: `#/components/parameters/${name}` });

const isRead = ({ route }: Operation): boolean => route?.startsWith("GET ") ?? false;

/** Reads go first, since they are named after what they give, and those of one thing before lists. */
const namingOrder = (operation: Operation): number =>
  !isRead(operation) ? 2 : operation.name.startsWith("read_") ? 0 : 1;

/** `read_guild` gives a `Guild`, and `hunt` a `HuntResult`. */
function resultNameOf(operation: Operation): string {
  const subject = /^(?:read|get|list|browse|find)_(.+)/.exec(operation.name)?.[1];
  return isRead(operation) && subject ? pascalCase(subject) : `${pascalCase(operation.name)}Result`;
}

function replyOf(schemas: NamedSchemas, operation: Operation): Json {
  if (operation.kind === "effect" && operation.file) return { [operation.file.mediaType]: {} };
  const { result } = operation;
  const envelope = z.object({
    result,
    balances: Amounts.describe("The player's balances after the command."),
    unlocked: z.array(z.string()).describe("The achievements that it unlocked."),
  });
  const reply = operation.kind === "command" ? envelope : result;
  return { "application/json": { schema: schemas.add(reply, "output", resultNameOf(operation)) } };
}

function bodyOf(schemas: NamedSchemas, operation: Operation, parts: RouteParts): Json | undefined {
  const { method, others, upload } = parts;
  if (upload) return { required: true, content: { "*/*": {} } };
  if (method === "GET" || (method === "DELETE" && others.length === 0)) return undefined;
  const shape = operation.input.shape as Record<string, z.ZodType>;
  const body = z.strictObject(Object.fromEntries(others.map((name) => [name, shape[name]])));
  const schema = schemas.add(body, "input", `${pascalCase(operation.name)}Request`);
  return { required: !body.safeParse({}).success, content: { "application/json": { schema } } };
}

function describe(schemas: NamedSchemas, operation: Operation, route: Route, tag: string): Json {
  const parts = partsOf(operation, route);
  const { path, inPath, inQuery, upload } = parts;
  const field = (place: string, name: string, as = name): Json =>
    parameter(schemas, place, as, operation.input.shape[name] as z.ZodType);
  const scope = scopeOf(operation);
  const writes = !isRead(operation);

  const statuses: Status[] = [400, 404, 429, "default"];
  if (scope || writes) statuses.push(401, 403);
  if (writes) statuses.push(409, 413);
  if (scope && writes) statuses.push(422);

  return {
    operationId: operation.name,
    summary: operation.summary,
    description: WHO[operation.access] + (scope ? ` A key needs the scope \`${scope}\`.` : ""),
    tags: [tag],
    security: scope ? [{ bearer: [scope] }] : [],
    "x-scope": scope ?? "public",
    "x-access": operation.access,
    parameters: [
      ...(path.includes("{id}") ? [shared("Player")] : []),
      ...inPath.map((name) => field("path", name)),
      ...inQuery.map((name) => field("query", name)),
      ...(scope ? [] : [shared("Realm")]),
      ...(scope && writes ? [shared("IdempotencyKey")] : []),
      ...Object.entries(upload?.headers ?? {}).map(([name, as]) => field("header", name, as)),
    ],
    requestBody: bodyOf(schemas, operation, parts),
    responses: {
      200: { description: "Done.", content: replyOf(schemas, operation) },
      ...refusals(statuses),
    },
  };
}

const byHand = (operationId: string, summary: string, responses: Json, scope = "public"): Json => ({
  get: { operationId, summary, tags: ["server"], security: [], "x-scope": scope, responses },
});

/** The OpenAPI 3.1 document, made from the same declarations as the routes. */
export function describeApi(
  features: readonly { id: string; operations?: readonly Operation[] }[],
  version: string,
): Json {
  const paths: Record<string, Json> = {
    "/healthz": byHand("health", "Tells whether the database answers.", {
      200: { description: "It does." },
      ...refusals(["default"]),
    }),
    "/metrics": byHand(
      "metrics",
      "Gives the metrics of a key's realm, for Prometheus.",
      { 200: { description: "The text format." }, ...refusals([401, 403]) },
      "admin",
    ),
    "/v1/realtime": byHand(
      "realtime",
      "Opens the WebSocket of notices. Send `{ token }`, and wait for `{ type: 'ready' }`.",
      { 101: { description: "Each later message is `{ type, data }`." }, ...refusals([400]) },
      "read",
    ),
  };
  const schemas = new NamedSchemas();
  const [parameters, responses] = [sharedParameters(schemas), refusalResponses(schemas)];
  for (const { id, operations = [] } of features) {
    for (const operation of operations.toSorted((a, b) => namingOrder(a) - namingOrder(b))) {
      if (!operation.route) continue;
      const { method, path } = partsOf(operation, operation.route);
      (paths[path] ??= {})[method.toLowerCase()] = describe(
        schemas,
        operation,
        operation.route,
        id,
      );
    }
    // A feature at a time, so that a plugin cannot rename what came before it.
    schemas.assignNames();
  }
  return {
    openapi: "3.1.0",
    info: {
      title: "Guildhall",
      version,
      description: INTRODUCTION,
      license: { name: "MIT", identifier: "MIT" },
    },
    servers: [{ url: "/" }],
    paths,
    components: {
      securitySchemes: {
        bearer: {
          type: "http",
          scheme: "bearer",
          description: "A player's token or an API key.",
          "x-scopes": SCOPES,
        },
      },
      parameters,
      responses,
      schemas: schemas.all,
    },
  };
}
