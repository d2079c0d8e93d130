import { command, effect, paging, query, schemas, z } from "guildhall/sdk";

const Tree = z.object({
  tree: z.string(),
  get branches() {
    return z.array(Tree);
  },
});
const Shape = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("circle"), radius: z.number(), size: z.int() }),
  z.strictObject({ kind: z.literal("square"), side: z.int(), size: z.string() }),
]);
const fields = {
  class: z.string().describe("A <keyword> & `code`,\non two lines."),
  call: z.int().nullable(),
  "2-fast": z.boolean().optional(),
  note: z.string().nullable().optional(),
  at: z.iso.datetime(),
  shapes: z.record(z.string(), z.array(Shape)),
  pair: z.tuple([z.int(), z.string()]),
  tree: Tree,
  json: z.json(),
};

/** A plugin with every kind of schema and name that could trip a generator. */
export const awkward = {
  id: "awkward",
  operations: [
    command({
      name: "echo",
      summary: "Answers with its input.",
      route: "POST /v1/players/{id}/echoes",
      access: "self",
      input: z.strictObject(fields),
      result: z.looseObject({ ...fields, getType: z.int().optional() }),
      run: (_ctx, input) => ({ ...input, extra: 1 }),
    }),
    query({
      name: "list_trees",
      summary: "Lists trees.",
      route: "GET /v1/trees",
      access: "member",
      input: paging.Request,
      result: paging.pageOf(Tree.meta({ id: "Oak" })),
      run: (_ctx, { cursor }) => ({ data: [{ tree: cursor, branches: [] }], next: null }),
    }),
    effect({
      name: "reverse_bytes",
      summary: "Gives a file back, last byte first.",
      route: "PUT /v1/reversals/{label}",
      access: "member",
      input: z.strictObject({ label: z.string(), file: schemas.Bytes }),
      result: schemas.Bytes,
      upload: { field: "file", maxBytes: 100 },
      file: { mediaType: "application/octet-stream", maxAgeSeconds: 0 },
      run: (_ctx, { file }) => Buffer.from(file).reverse(),
    }),
  ],
};
