import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

/** A server that closes idle connections can do so just as a stalled client sends on one. */
export const KEPT_ALIVE = { keepAliveTimeout: 0 };

/**
 * A payment provider's server on loopback. `answer` returns `[status, JSON]`, or a page's HTML.
 * A test may set `intercept(request, answered)`, which returns the answer to send instead.
 */
export async function openStandIn(answer) {
  const standIn = { requests: [], intercept: undefined, url: "" };
  const server = createServer(KEPT_ALIVE, async (incoming, response) => {
    const { pathname: path, searchParams: query } = new URL(incoming.url, standIn.url);
    const { method, headers } = incoming;
    const request = { method, path, query, headers, body: await text(incoming) };
    standIn.requests.push(request);
    const answered = answer(request);
    const sent = (await standIn.intercept?.(request, answered)) ?? answered;
    if (typeof sent === "string") response.setHeader("content-type", "text/html").end(sent);
    else
      response
        .writeHead(sent[0], { "content-type": "application/json" })
        .end(JSON.stringify(sent[1]));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  standIn.url = `http://127.0.0.1:${server.address().port}`;
  return standIn;
}

/** The page on which a buyer pays or gives up. */
export const payPage = (paid, cancelled) =>
  `<link rel="icon" href="data:,"><a href="${paid}">Pay</a> <a href="${cancelled}">Cancel</a>`;

export const redirect = (url) =>
  `<link rel="icon" href="data:,"><script>location.replace(${JSON.stringify(url)})</script>`;
