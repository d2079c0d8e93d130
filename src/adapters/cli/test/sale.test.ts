import { expect, test } from "vitest";
import { envOf, startServer } from "../../../../test/support/cli.ts";
import { emptyDatabase } from "../../../../test/support/databases.ts";
import { API_KEY, openHall, send } from "../../../../test/support/hall.ts";

test("a kill in mid-sale changes no price and starts no second sale", async () => {
  const database = await emptyDatabase();
  const env = { ...envOf(database), GUILDHALL_API_KEY: API_KEY };
  const look = ({ url }) =>
    Promise.all(
      ["sales", "catalog?slot=picture"].map(
        async (path) => (await send(url, `GET /v1/${path}`)).body,
      ),
    );

  const first = await startServer({ env });
  await send(first.url, "POST /v1/sales");
  const before = await look(first);
  expect(before[1].data[0].prices[0].was).toBe(1000);
  await first.stop("SIGKILL");

  const second = await startServer({ env });
  expect(await look(second)).toEqual(before);
  const { engine } = await openHall({ database, clock: Date });
  await engine.fireTimers();
  const notices = await engine.store.reader("default").notices(0, 100);
  expect(notices.map(({ type }) => type)).toEqual(["black_friday_start"]);
});
