const PICTURE = /^\/v1\/(icons|art|.*\.(svg|png))/;
const PROBE = "/v1/realm?probe";

/**
 * Stands between a browser profile's open tabs and the API. Requests always reach the server; while
 * the network is `down` or `slow`, the replies to `route` are dropped or kept back, and reads are
 * kept waiting. It speaks to Chromium directly, because Playwright's routes switch off the cache
 * and stop every script and icon on its way.
 */
export async function openNetwork(context) {
  const sessions = await Promise.all(context.pages().map((page) => context.newCDPSession(page)));
  // A page may have gone, or given a request up, by the time that it is spoken to.
  const tell = (session, ...message) => session.send(...message).catch(() => undefined);
  const tellAll = (...message) => Promise.all(sessions.map((each) => tell(each, ...message)));
  let trouble;
  let keptBack = [];
  const fail = ({ session, requestId }) =>
    tell(session, "Fetch.failRequest", { requestId, errorReason: "Failed" });
  const network = {
    /** The `key` and `reply` of each request to the troubled route. */
    seen: [],
    async begin(kind, route) {
      const [method, path] = route.split(" ");
      trouble = { kind, method, path: new RegExp(`^${path.replace(/\{\w+\}/g, "[^/]+")}$`) };
      network.seen = [];
      keptBack = [];
      await tellAll("Fetch.enable", { patterns: [{ urlPattern: "*/v1/*", resourceType: "XHR" }] });
      await Promise.all(sessions.map(untilIntercepted));
    },
    /** The replies that were kept back are dropped, and so are later ones. */
    async cut() {
      trouble.kind = "down";
      await Promise.all(keptBack.splice(0).map(fail));
    },
    /** Replies are no longer dropped. They wait for the end, as reads do. */
    mend: () => void (trouble.kind = "slow"),
    /** All that waits goes on its way. */
    end: () => tellAll("Fetch.disable"),
  };

  /** Chromium confirms `Fetch.enable` before a busy page applies it, and a key press can go first. */
  async function untilIntercepted(session) {
    const expression = `fetch("${PROBE}").then(({ status }) => status !== 204)`;
    const probe = () => tell(session, "Runtime.evaluate", { expression, awaitPromise: true });
    while ((await probe())?.result.value);
  }

  async function onRequest(session, { requestId, request: { method, url } }) {
    if (url.endsWith(PROBE)) {
      return tell(session, "Fetch.fulfillRequest", { requestId, responseCode: 204 });
    }
    const { pathname } = new URL(url);
    const interceptResponse = method === trouble.method && trouble.path.test(pathname);
    if (method === "GET" && !interceptResponse && !PICTURE.test(pathname)) return;
    await tell(session, "Fetch.continueRequest", { requestId, interceptResponse });
  }

  async function onReply(session, { requestId, request }) {
    const read = await tell(session, "Fetch.getResponseBody", { requestId });
    if (!read) return;
    const key = new Headers(request.headers).get("idempotency-key");
    network.seen.push({ key, reply: JSON.parse(Buffer.from(read.body, "base64")) });
    if (trouble.kind === "down") await fail({ session, requestId });
    else keptBack.push({ session, requestId });
  }

  for (const session of sessions) {
    session.on("Fetch.requestPaused", (paused) => {
      const isReply = paused.responseStatusCode ?? paused.responseErrorReason;
      void (isReply ? onReply : onRequest)(session, paused);
    });
  }
  return network;
}
