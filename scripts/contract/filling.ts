import { randomUUID } from "node:crypto";
import sharp from "sharp";
import { archiveRealm } from "../../src/adapters/cli/archive/run.ts";
import { DAYS, playDemo } from "../../src/adapters/cli/demo/realm.ts";
import { claimOf, deviceClaim } from "../../src/adapters/http/sign-in/identities/claims.ts";
import { storeIdentity } from "../../src/adapters/http/sign-in/identities/commands.ts";
import { storeLink } from "../../src/adapters/http/sign-in/links.ts";
import { issueOwnerLink } from "../../src/admin/staff/owner-link.ts";
import { followCurve } from "../../src/community/activity/levelling.ts";
import { DAY, DEFAULT_REALM } from "../../src/engine/index.ts";
import type { Guildhall } from "../../src/guildhall.ts";
import { tryCode } from "../../src/platform/codes/redeeming.ts";
import { draftOrder } from "../../src/platform/payments/buying.ts";
import { addCommunity } from "./community.ts";
import { ACCOUNT } from "./figures.ts";

const SITTINGS = 12;

async function furnish(hall: Guildhall, player: string): Promise<void> {
  const square = { width: 16, height: 16, channels: 3, background: "teal" } as const;
  const image = await sharp({ create: square }).png().toBuffer();
  await hall.call("PUT /v1/players/{id}", { name: "Portrait Bot" }, { player });
  await hall.call("POST /v1/players/{id}/items", { item: "fabled_tier" }, { player });
  await hall.call("PUT /v1/players/{id}/image", { file: image }, { player });
  await hall.call("PUT /v1/players/{id}/account", ACCOUNT, { player });
  await hall.call("PUT /v1/players/{id}/pokes", { enabled: false }, { player });
  await hall.call(storeIdentity, { claim: deviceClaim("a device for tests only") }, { player });
  const steam = claimOf("steam", { issuer: "steam", subject: "1", name: "Portrait Bot" });
  await hall.call(storeIdentity, { claim: steam }, { player });
}

/** What the demo's bots leave to its visitors. */
async function playTheRest(hall: Guildhall, player: string): Promise<void> {
  const how = { player };
  await hall.call("POST /v1/players/{id}/grants", { currency: "coins", amount: 10 }, how);
  for (const offer of ["free_crate", "make_firework"]) {
    await hall.call("POST /v1/players/{id}/offers/{offer}", { offer }, how);
  }
  await hall.call("POST /v1/players/{id}/items/{item}/uses", { item: "festival_crate" }, how);
  const mail = await hall.call("POST /v1/staff/mail", {
    text: "Thank you!",
    gives: { coins: 5 },
    to: [player],
  });
  const message = String(mail.result.id);
  await hall.call("POST /v1/players/{id}/inbox/{message}/claims", { message }, how);
  await hall.call(tryCode, { code: "a wrong guess" }, how);
  await hall.call("POST /v1/players/{id}/pokes", { target: "bot-1" }, how);
  await hall.call("PUT /v1/players/{id}/blocks/{player}", { player: "bot-2" }, how);
  await hall.call("PUT /v1/players/{id}/limits/loss", { limit: 500 }, how);
  await hall.call("POST /v1/players/{id}/hokm/tables", { mode: "private" }, how);
  const [pack] = (await hall.call("GET /v1/products", {})).data;
  await hall.call(draftOrder, { product: pack?.id ?? "", providers: ["stripe"] }, how);
}

/** Nobody knows the code of a sign-in link or an owner's link that is made here. */
async function workAsStaff(hall: Guildhall, player: string): Promise<void> {
  await hall.call("PUT /v1/staff/settings/{key}", { key: "activity.curve", value: "polaris" });
  await hall.call(followCurve, {});
  const keepsake = { item: "keepsake", name: "Keepsake", price: { coins: 5 } };
  await hall.call("PUT /v1/staff/items/{item}", keepsake);
  await hall.call("POST /v1/staff/exports", { what: "balances" });
  await hall.call(storeLink, { hash: randomUUID() }, { player });
  await hall.call(issueOwnerLink, {});
}

async function deletePlayer(hall: Guildhall): Promise<void> {
  const how = { player: "leaver" };
  await hall.call("PUT /v1/players/{id}", { name: "Leaver Bot" }, how);
  await hall.call("POST /v1/players/{id}/daily", {}, how);
  await hall.call("DELETE /v1/players/{id}", {}, how);
}

/** The demo leaves a Strike open by itself. */
async function openGames(hall: Guildhall, players: string[]): Promise<void> {
  for (const player of players) {
    await hall.call("PUT /v1/players/{id}/hokm/queue", { league: "starter" }, { player });
  }
  const how = { player: players[0] };
  await hall.call("POST /v1/players/{id}/grants", { currency: "cookies", amount: 1000 }, how);
  let hand;
  do hand = await hall.call("POST /v1/players/{id}/blackjack", { wager: 50 }, how);
  while (hand.result.status !== "open");
}

/** The demo's realm, with its first day archived and a game of each kind left open. */
export async function fillRealm(
  data: string,
  at: number,
): Promise<{ hall: Guildhall; players: string[] }> {
  const { hall, context } = await playDemo({ data, now: () => at, sittings: SITTINGS });
  try {
    const bots = context.bots.map(({ id }) => id);
    const { engine } = hall;
    await engine.jobs.finishAll(DEFAULT_REALM);
    const firstDay = { before: at - (DAYS - 1) * DAY, folder: data };
    await archiveRealm(engine, DEFAULT_REALM, firstDay);
    await furnish(hall, ACCOUNT.username);
    await playTheRest(hall, ACCOUNT.username);
    const member = await addCommunity(hall);
    await workAsStaff(hall, ACCOUNT.username);
    await deletePlayer(hall);
    await openGames(hall, bots.slice(0, 4));
    await engine.fireTimers();
    await engine.jobs.finishAll(DEFAULT_REALM);
    return { hall, players: [...bots, ACCOUNT.username, member] };
  } catch (error) {
    await hall.close();
    throw error;
  }
}
