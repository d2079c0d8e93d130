/**
 * Stands between a browser profile and the API. Requests always reach the server; while the network
 * is `down` or `slow`, the replies to `route` are dropped or kept back, and reads are kept waiting.
 */
export async function openNetwork(context) {
  let trouble;
  let waiting = [];
  const network = {
    /** The `key` and `reply` of each request to the troubled route. */
    seen: [],
    begin(kind, route) {
      const [method, path] = route.split(" ");
      trouble = { kind, method, path: new RegExp(`^${path.replace(/\{\w+\}/g, "[^/]+")}$`) };
      network.seen = [];
    },
    /** Replies get through again. Reads go on waiting, so the page stays as it is. */
    mend: () => void (trouble.kind = "mended"),
    end() {
      trouble = undefined;
      for (const go of waiting) go();
      waiting = [];
    },
  };
  const untilEnd = () => trouble && new Promise((go) => waiting.push(go));

  async function relay(route) {
    const request = route.request();
    const { kind, method, path } = trouble ?? {};
    if (request.method() !== method || !path.test(new URL(request.url()).pathname)) {
      if (request.method() === "GET") await untilEnd();
      return route.continue();
    }
    const response = await route.fetch();
    network.seen.push({ key: request.headers()["idempotency-key"], reply: await response.json() });
    if (kind === "down") return route.abort();
    if (kind === "slow") await untilEnd();
    return route.fulfill({ response });
  }
  // A page may have gone, or given a request up, by the time that it is answered.
  await context.route(/\/v1\/(?!icons|art|.*\.(svg|png))/, (route) =>
    relay(route).catch(() => undefined),
  );
  return network;
}
