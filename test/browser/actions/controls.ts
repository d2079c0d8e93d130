export const button = (scope, name) => scope.getByRole("button", { name }).first();
export const inMain = (page, name) => button(page.getByRole("main"), name);
export const inDialog = (page, name) =>
  page.getByRole("dialog").getByRole("button", { name }).last();

export async function fill(page, fields) {
  for (const [label, value] of Object.entries(fields)) {
    await page.getByRole("dialog").getByLabel(label, { exact: true }).fill(value);
  }
}

let lastId = 0;
export const newId = () => `p${++lastId}`;

/** A player with 20,000 coins and 2,000 cookies. */
export async function newPlayer(server, id = newId()) {
  const player = await server.join(id);
  await player.grant(19_000);
  await player.grant(2000, "cookies");
  return player;
}

/** Counts a player's ledger entries that have one of some reasons. */
export const entries =
  (player, ...reasons) =>
  async () => {
    const { data } = await player.call("GET /v1/players/{id}/ledger");
    return data.filter(({ reason }) => reasons.includes(reason.split(":")[0])).length;
  };
