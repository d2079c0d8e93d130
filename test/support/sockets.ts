import { once } from "node:events";
import { onTestFinished } from "vitest";
import WebSocket from "ws";

/** Opens the realtime socket, sends a greeting, and waits for the first answer. */
export async function openSocket(url, greeting) {
  const socket = new WebSocket(`${url.replace("http", "ws")}/v1/realtime`);
  onTestFinished(() => socket.terminate());
  const heard = [];
  socket.on("message", (data) => heard.push(JSON.parse(data)));
  const closed = once(socket, "close").then(([code]) => code);
  await once(socket, "open");
  socket.send(typeof greeting === "string" ? greeting : JSON.stringify(greeting));
  await Promise.race([once(socket, "message"), closed]);
  const ofType = (wanted) => heard.filter(({ type }) => type === wanted).map(({ data }) => data);
  const close = () => (socket.close(), closed);
  return { heard, ofType, closed, close };
}
