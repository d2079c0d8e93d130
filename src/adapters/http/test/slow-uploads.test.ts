import { expect, onTestFinished, test, vi } from "vitest";
import { ARRIVAL_MS, endOverdue, expectUpload } from "../slow-uploads.ts";

test.each([
  ["any other request", { isUpload: false, bytes: 1e6 }, true],
  ["a request that follows an upload", { complete: true, bytes: 1e6 }, true],
  ["an upload that keeps coming", { bytes: 1e6 }, false],
  ["an upload that trickles", { bytes: 100 }, true],
  ["an upload that has arrived, and is being read", { bytes: 0, arrives: true }, false],
])("overdue, %s", (_name, { isUpload = true, complete = false, bytes, arrives }, isEnded) => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const request = { socket: { bytesRead: 0 }, complete };
  const end = vi.fn();
  if (isUpload) expectUpload(request);
  endOverdue(request.socket, end);
  if (arrives) request.complete = true;
  for (let span = 0; span < 5; span++) {
    request.socket.bytesRead += bytes;
    vi.advanceTimersByTime(ARRIVAL_MS);
  }
  expect(end).toHaveBeenCalledTimes(Number(isEnded));
});
