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
  components: { responses: Record<string, { content?: Content }> };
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

export function httpBreaks(before: OpenApi, after: OpenApi): string[] {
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
      found.push(
        ...comparison.breaks(requestOf(old), requestOf(heir), "in", `${route} request`),
        ...inReplies(old.responses, heir.responses, `${route} reply`),
      );
    }
  }
  return found;
}
