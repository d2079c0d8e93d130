import { once } from "node:events";
import { createServer, request as forward } from "node:http";
import { connect } from "node:net";
import { onTestFinished } from "vitest";
import { KEPT_ALIVE } from "../support/stand-in.ts";

/**
 * Stands before a server on loopback, and lists the requests that reach it. `/proxy/cut-sockets`
 * and `/proxy/hang` act at once; `/proxy/drop-reply` and `/proxy/busy-for-N` spoil the next request.
 */
export async function openProxy(target) {
  const requests = [];
  const sockets = new Set();
  const cutSockets = () => sockets.forEach((socket) => socket.destroy());
  let next;

  const proxy = createServer(KEPT_ALIVE, (request, response) => {
    const { method, url, headers } = request;
    const order = /^\/proxy\/(.+)/.exec(url)?.[1];
    if (order === "hang") return;
    if (order === "cut-sockets") cutSockets();
    else if (order) next = order;
    if (order) return void response.end("{}");

    const fault = next;
    next = undefined;
    requests.push({
      route: `${method} ${url}`,
      key: headers["idempotency-key"],
      at: performance.now(),
    });
    const wait = /^busy-for-(\d+)/.exec(fault)?.[1];
    if (wait) return void response.writeHead(503, { "retry-after": wait }).end("<h1>Busy</h1>");
    const onward = forward(target + url, { method, headers }, (reply) => {
      if (fault === "drop-reply") reply.resume().on("end", () => request.socket.destroy());
      else reply.pipe(response.writeHead(reply.statusCode, reply.headers));
    });
    request.pipe(onward.on("error", () => response.destroy()));
  });

  proxy.on("upgrade", ({ url, headers }, near) => {
    const { hostname, port } = new URL(target);
    const far = connect(Number(port), hostname);
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    far.write(`GET ${url} HTTP/1.1\r\n${lines.join("")}\r\n`);
    near.pipe(far).pipe(near);
    for (const socket of [near, far]) sockets.add(socket.on("error", () => socket.destroy()));
  });

  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    cutSockets();
    proxy.close().closeAllConnections();
  });
  return { url: `http://127.0.0.1:${proxy.address().port}`, requests };
}
