import { threadId } from "node:worker_threads";

export const double = (value) => ({ value: value * 2, threadId });

export function fail(message) {
  throw new Error(message);
}
