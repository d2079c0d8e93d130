import { expect, onTestFinished, test, vi } from "vitest";
import { rateLimit } from "../../../../src/adapters/http/limits.ts";
import { paced } from "./pace.ts";

test("a page that asks for too much at once waits, and the server refuses none of it", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const limit = rateLimit(20, 1);
  await limit("ann");
  const ask = async (place) => {
    await new Promise((resolve) => setTimeout(resolve, (place * 137) % 900));
    await limit("ann");
    return place;
  };
  const places = Array.from({ length: 70 }, (_, place) => place);
  const replies = Promise.all(places.map((place) => paced("GET /v1/catalog", () => ask(place))));
  await vi.runAllTimersAsync();
  expect(await replies).toEqual(places);
});
