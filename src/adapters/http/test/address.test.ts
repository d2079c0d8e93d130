import { expect, test } from "vitest";
import { localUrlOf } from "../index.ts";

test.each([
  ["127.0.0.1", "http://127.0.0.1:4400"],
  ["0.0.0.0", "http://localhost:4400"],
  ["::", "http://localhost:4400"],
  ["::1", "http://[::1]:4400"],
])("a server that listens on %s is at %s", (host, url) => {
  expect(localUrlOf(host, 4400)).toBe(url);
});
