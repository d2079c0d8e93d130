// A maker's program. package.test.ts compiles it against the packed types, and runs it.
import { command, createGuildhall, defineFeature, serve, z, type WebhookPayload } from "guildhall";
import { createClient, GuildhallError, type Reply } from "guildhall/client";

const wish = command({
  name: "wish",
  summary: "Grants a wish.",
  route: "POST /v1/players/{id}/wishes",
  access: "self",
  input: z.strictObject({ size: z.int() }),
  result: z.object({ twice: z.int() }),
  run: (_ctx, { size }) => ({ twice: 2 * size }),
});
const well = defineFeature({ id: "well", operations: [wish] });

const hall = await createGuildhall({ data: "program-data", features: [well] });
const server = await serve(hall, { port: 0 });
const { url } = server;
const { token } = await createClient({ url }).call("POST /v1/auth/guest", { name: "Ann" });
const ann = createClient<typeof well>({ url, token });

const { result } = await ann.call("POST /v1/players/{id}/wishes", { size: 21 });
const player: Reply<"GET /v1/players/{id}"> = await ann.call("GET /v1/players/{id}", {});
const card: Uint8Array<ArrayBuffer> = await ann.call("GET /v1/players/{id}/card.png", {});
const refusal = await ann
  .call("PUT /v1/players/{id}/image", { file: new Blob([card]) })
  .catch((error: unknown) => error instanceof GuildhallError && error.code);
console.log(result.twice.toFixed(), player.name, card.length > 0, refusal);

/** With no types of a content file, any string is an id. */
export const buy = (item: string) => ann.call("POST /v1/players/{id}/purchases", { item });

await server.close();
await hall.close();

export async function mistakes(payload: WebhookPayload): Promise<void> {
  // @ts-expect-error There is no such route.
  await ann.call("POST /v1/wishes", {});
  // @ts-expect-error A size is a number.
  await ann.call("POST /v1/players/{id}/wishes", { size: payload.type });
  // @ts-expect-error A file is not its name.
  await ann.call("PUT /v1/players/{id}/image", { file: "me.png" });
  // @ts-expect-error A purchase needs an item.
  await hall.call("POST /v1/players/{id}/purchases", {});
  // @ts-expect-error The field is maxPrice.
  await ann.call("POST /v1/players/{id}/purchases", { item: "picture1", maxprice: 5 });
}
