// A request has a fixed time to arrive, which a large file on a slow line cannot keep.
import type { IncomingMessage } from "node:http";
import type { Socket } from "node:net";

export const ARRIVAL_MS = 30_000;
/** What an overdue upload must bring in each further span: about 8 KiB a second. */
const LEAST_BYTES = 256 * 1024;

const uploads = new WeakMap<Socket, IncomingMessage>();

/** Marks a request as a file from someone who may send it. */
export const expectUpload = (request: IncomingMessage): void =>
  void uploads.set(request.socket, request);

/** Ends a request that is overdue: at once, or if it is an expected upload, once that stalls. */
export function endOverdue(socket: Socket, end: () => void): void {
  const upload = uploads.get(socket);
  if (!upload || upload.complete) return end();
  const before = socket.bytesRead;
  setTimeout(() => {
    if (upload.complete || socket.destroyed) return;
    if (socket.bytesRead - before < LEAST_BYTES) end();
    else endOverdue(socket, end);
  }, ARRIVAL_MS).unref();
}
