import { expect, test } from "vitest";
import { openServer } from "../../../../test/support/hall.ts";
import { openSocket } from "../../../../test/support/sockets.ts";
import { coinsOf, joinAll, lobbyOf, playOn, queue, tableOf } from "./table.ts";
import { tokenOf, wait, withHokm } from "./table.ts";

test("a match goes on across a restart, and is paid once", async () => {
  const first = await openServer(withHokm());
  const [ann] = await joinAll(first, "ann");
  await queue(ann);
  await first.stop();
  const second = await first.restart();
  await wait(second, 9);
  const before = await playOn([second.as("ann")], ({ match }) => match.round === 2 && match.trump);

  const third = await second.restart();
  expect(await tableOf(third.as("ann"))).toEqual(before);
  await third.expectCleanAudit();
  const { reward } = await playOn([third.as("ann")]);

  const fourth = await third.restart();
  await wait(fourth, 7200);
  const player = fourth.as("ann");
  expect(Math.abs(reward.stake)).toBe(100);
  expect(await coinsOf(player)).toBe(1000 + reward.coins);
  expect((await player.read()).xp).toBe(reward.xp);
  const record = { games: 1, rating: 1000 + reward.rating };
  expect(await lobbyOf(player)).toMatchObject({ table: null, record });
  await fourth.expectCleanAudit();
});

test("an old connection that closes late costs the new one nothing", async () => {
  const server = await openServer(withHokm());
  const [ann] = await joinAll(server, "ann");
  const token = await tokenOf(server, ann);
  const old = await openSocket(server.url, { token });
  await queue(ann);
  await wait(server, 9);
  const before = await tableOf(ann);
  const fresh = await openSocket(server.url, { token });
  await old.close();
  expect(await tableOf(ann)).toEqual(before);

  const after = await playOn([ann], ({ version }) => version > before.version);
  await expect.poll(() => fresh.ofType("hokm_table").at(-1)).toEqual(after);
});
