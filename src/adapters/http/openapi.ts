import { z } from "zod";
import { Amounts, PlayerId, scopeOf, SCOPES } from "../../engine/index.ts";
import type { Access, Operation, Route } from "../../engine/index.ts";
import { Problem, PROBLEM_TYPE } from "./problems.ts";
import { partsOf } from "./routes.ts";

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

function schemaOf(schema: z.ZodType, io: "input" | "output"): Json {
  const json: Json = z.toJSONSchema(schema, {
    io,
    unrepresentable: "any",
    // Later versions may add fields to a reply.
    override: ({ jsonSchema }) => {
      if (io === "output" && jsonSchema.additionalProperties === false) {
        delete jsonSchema.additionalProperties;
      }
    },
  });
  delete json.$schema;
  return json;
}

const parameter = (place: string, name: string, schema: z.ZodType, description?: string): Json => ({
  name,
  in: place,
  required: place === "path" || !schema.safeParse(undefined).success,
  description: description ?? schema.description,
  schema: schemaOf(schema, "input"),
});

function replyOf(operation: Operation): Json {
  if (operation.kind === "effect" && operation.file) return { [operation.file.mediaType]: {} };
  const { result } = operation;
  const envelope = z.object({
    result,
    balances: Amounts.describe("The player's balances after the command."),
    unlocked: z.array(z.string()).describe("The achievements that it unlocked."),
  });
  const schema = schemaOf(operation.kind === "command" ? envelope : result, "output");
  return { "application/json": { schema } };
}

function describe(operation: Operation, route: Route, tag: string): Json {
  const { method, path, inPath, others, inQuery, upload } = partsOf(operation, route);
  const shape = operation.input.shape as Record<string, z.ZodType>;
  const fields = (place: string, names: string[]): Json[] =>
    names.map((name) => parameter(place, name, shape[name] as z.ZodType));
  const scope = scopeOf(operation);
  const optional = z.string().optional();

  const parameters = [...fields("path", inPath), ...fields("query", inQuery)];
  if (path.includes("{id}")) {
    parameters.unshift(
      parameter("path", "id", PlayerId, "A player's id; with a token, also `me`."),
    );
  }
  if (!scope) parameters.push(parameter("query", "realm", optional, "Without it, `default`."));
  else if (method !== "GET") {
    const meaning = "A repeat under the same key gets the first reply, and changes nothing.";
    parameters.push(parameter("header", "Idempotency-Key", optional, meaning));
  }
  for (const [field, header] of Object.entries(upload?.headers ?? {})) {
    parameters.push(parameter("header", header, shape[field] as z.ZodType));
  }
  const body = z.strictObject(Object.fromEntries(others.map((name) => [name, shape[name]])));

  return {
    operationId: operation.name,
    summary: operation.summary,
    description: WHO[operation.access] + (scope ? ` A key needs the scope \`${scope}\`.` : ""),
    tags: [tag],
    security: scope ? [{ bearer: [scope] }] : [],
    "x-scope": scope ?? "public",
    parameters,
    ...(upload && { requestBody: { required: true, content: { "*/*": {} } } }),
    ...(!upload &&
      (method === "POST" || method === "PUT") && {
        requestBody: {
          required: !body.safeParse({}).success,
          content: { "application/json": { schema: schemaOf(body, "input") } },
        },
      }),
    responses: {
      200: { description: "Done.", content: replyOf(operation) },
      default: { $ref: "#/components/responses/Problem" },
    },
  };
}

const byHand = (
  operationId: string,
  summary: string,
  status: number,
  description: string,
  scope = "public",
): Json => ({
  get: {
    operationId,
    summary,
    tags: ["server"],
    security: [],
    "x-scope": scope,
    responses: { [status]: { description } },
  },
});

/** The OpenAPI 3.1 document, made from the same declarations as the routes. */
export function describeApi(
  features: readonly { id: string; operations?: readonly Operation[] }[],
  version: string,
): Json {
  const paths: Record<string, Json> = {
    "/healthz": byHand("health", "Tells whether the database answers.", 200, "It does."),
    "/metrics": byHand(
      "metrics",
      "Gives the metrics of a key's realm, for Prometheus.",
      200,
      "The text format.",
      "admin",
    ),
    "/v1/realtime": byHand(
      "realtime",
      "Opens the WebSocket of notices. Send `{ token }`, and wait for `{ type: 'ready' }`.",
      101,
      "Each later message is `{ type, data }`.",
      "read",
    ),
  };
  for (const { id, operations = [] } of features) {
    for (const operation of operations) {
      if (!operation.route) continue;
      const { method, path } = partsOf(operation, operation.route);
      (paths[path] ??= {})[method.toLowerCase()] = describe(operation, operation.route, id);
    }
  }
  return {
    openapi: "3.1.0",
    info: {
      title: "Guildhall",
      version,
      description: INTRODUCTION,
      license: { name: "MIT", identifier: "MIT" },
    },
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
      responses: {
        Problem: {
          description: "Why nothing happened.",
          content: { [PROBLEM_TYPE]: { schema: schemaOf(Problem, "output") } },
        },
      },
    },
  };
}
