import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { createClient } from "../../../sdk/client/index.ts";

async function silentServer() {
  const server = createServer().listen(0, "127.0.0.1");
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, "listening");
  return { server, url: `http://127.0.0.1:${server.address().port}` };
}

test("a call that gets no answer in its time fails with timeout", async () => {
  const { url } = await silentServer();
  const call = createClient({ url, timeoutMs: 50 }).call("GET /v1/realm", {});
  await expect(call).rejects.toMatchObject({ status: 0, code: "timeout" });
});

test("a call with a time limit can still be aborted by its caller", async () => {
  const { server, url } = await silentServer();
  const caller = new AbortController();
  server.on("request", () => caller.abort(new Error("No longer wanted")));
  const client = createClient({ url, timeoutMs: 600_000 });
  const call = client.call("GET /v1/realm", {}, { signal: caller.signal });
  await expect(call).rejects.toThrow("No longer wanted");
});
