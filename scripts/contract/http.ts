import { Comparison, objectOf, type Shape } from "./shapes.ts";

type Content = Record<string, { schema?: Shape }>;

interface Operation {
  operationId: string;
  "x-scope": string;
  parameters?: { name: string; in: string; required: boolean; schema: Shape }[];
  requestBody?: { required: boolean; content: Content };
  responses: Record<string, { content?: Content }>;
}

export interface OpenApi {
  paths: Record<string, Record<string, Operation>>;
  components: { responses: Record<string, { content?: Content }>; schemas?: Record<string, Shape> };
}

/**
 * Puts each reference's target in its place, so that shapes are compared whatever their names.
 * A schema that holds itself keeps that reference, since it is compared further out.
 */
function inlined(document: OpenApi): OpenApi {
  const components = document.components as Record<string, Record<string, unknown>>;
  function inline(value: unknown, within: string[]): unknown {
    if (typeof value !== "object" || value === null) return value;
    if (Array.isArray(value)) return value.map((each) => inline(each, within));
    const { $ref, ...beside } = value as Shape;
    if (typeof $ref !== "string" || within.includes($ref)) {
      return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, inline(each, within)]));
    }
    const [, , kind = "", name = ""] = $ref.split("/");
    const target = components[kind]?.[name];
    if (!target) throw new Error(`${$ref} leads nowhere`);
    return { ...(inline(target, [...within, $ref]) as Shape), ...beside };
  }
  return inline(document, []) as OpenApi;
}

const bodiesOf = (content: Content = {}, required = true): [string, Shape, boolean][] =>
  Object.entries(content).map(([media, { schema = {} }]) => [
    media.endsWith("json") ? "body" : media,
    schema,
    required,
  ]);

const requestOf = ({ parameters = [], requestBody }: Operation): Shape =>
  objectOf([
    ...parameters.map((each) => [`${each.in}.${each.name}`, each.schema, each.required] as const),
    ...bodiesOf(requestBody?.content, requestBody?.required),
  ]);

const repliesOf = (responses: Operation["responses"]): Shape =>
  objectOf(
    Object.entries(responses).map(([status, { content }]) => [
      status,
      objectOf(bodiesOf(content)),
      true,
    ]),
  );

export function httpBreaks(record: OpenApi, present: OpenApi): string[] {
  const [before, after] = [inlined(record), inlined(present)];
  // A record from before schemas had names does not describe the body that a DELETE took.
  const omitsDeleteBodies = record.components.schemas === undefined;
  const comparison = new Comparison();
  const inReplies = (old: Operation["responses"], heir: typeof old, at: string): string[] =>
    comparison.breaks(repliesOf(old), repliesOf(heir), "out", at);

  const found = inReplies(before.components.responses, after.components.responses, "errors");
  for (const [path, methods] of Object.entries(before.paths)) {
    for (const [method, old] of Object.entries(methods)) {
      const route = `${method.toUpperCase()} ${path}`;
      const heir = after.paths[path]?.[method];
      if (!heir) {
        found.push(`${route} is gone`);
        continue;
      }
      const scope = heir["x-scope"];
      if (scope !== old["x-scope"] && scope !== "public")
        found.push(`${route} now needs the scope ${scope}`);
      // Generated clients name their methods after it.
      if (heir.operationId !== old.operationId) found.push(`${route} has another operationId`);
      const isOmitted = omitsDeleteBodies && method === "delete";
      const request = requestOf(isOmitted ? { ...heir, requestBody: undefined } : heir);
      found.push(
        ...comparison.breaks(requestOf(old), request, "in", `${route} request`),
        ...inReplies(old.responses, heir.responses, `${route} reply`),
      );
    }
  }
  return found;
}
