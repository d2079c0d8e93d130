// A game's client code. package.test.ts compiles it with the types of examples/lantern.
import { createClient, type Input } from "guildhall/client";

const player = createClient({ url: "http://127.0.0.1:4400" });
const run = { floors: 3, kills: 9, gold: 40, escaped: true };

export async function right(
  slot: string,
  board: Input<"GET /v1/leaderboards/{board}">["board"],
): Promise<number> {
  await player.call("POST /v1/players/{id}/events", { type: "run_finished", data: run });
  await player.call("POST /v1/players/{id}/items/{item}/uses", { item: "chest", count: 2 });
  await player.call("GET /v1/leaderboards/{board}", { board, limit: 5 });
  await player.call("PUT /v1/players/{id}/saves/{slot}", { slot, data: run, revision: 0 });
  for (const { id } of (await player.call("GET /v1/players/{id}/offers", {})).data) {
    await player.call("POST /v1/players/{id}/offers/{offer}", { offer: id });
  }
  const { balances, stock } = await player.call("GET /v1/players/{id}", {});
  return balances.gold + (stock.iron ?? 0);
}

export async function wrong(): Promise<unknown> {
  const report = "POST /v1/players/{id}/events";
  await player.call(report, { type: "run_finishd", data: run }); // Wrong.
  await player.call(report, { type: "run_finished", data: { ...run, gold: "40" } }); // Wrong.
  await player.call(report, { type: "run_finished", data: { floors: 3 } }); // Wrong.
  await player.call("POST /v1/players/{id}/purchases", { item: "chets" }); // Wrong.
  await player.call("POST /v1/players/{id}/offers/{offer}", { offer: "forge" }); // Wrong.
  await player.call("GET /v1/leaderboards/{board}", { board: "weakly" }); // Wrong.
  await player.call("GET /v1/loot/{table}", { table: "chest" }); // Wrong.
  return (await player.call("GET /v1/players/{id}", {})).balances.glod; // Wrong.
}
