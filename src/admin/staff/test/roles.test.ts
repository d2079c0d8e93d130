import { expect, test } from "vitest";
import { STAFF_ROLES } from "../../../engine/index.ts";
import { issueOwnerLink } from "../index.ts";
import { createKey } from "../../../adapters/http/index.ts";
import { codeOf } from "../../../../test/support/cookies.ts";
import { openHall, openServer } from "../../../../test/support/hall.ts";
import { openStaffHall, withStaff } from "../../../../test/support/staff.ts";

const [APPOINT, DISMISS] = ["PUT /v1/staff/members/{id}", "DELETE /v1/staff/members/{id}"];
const DAY = 86_400_000;

const staffOperations = ({ engine }) =>
  [...engine.operations.values()].filter(({ access }) => access === "staff");

test("each role is let in to exactly the staff operations at or below it, in its own realm", async () => {
  const { hall, ...people } = await openStaffHall();
  await hall.engine.openRealm("other");
  const stranger = await hall.join("owner", "A namesake", "other");
  // No operation takes this field, so whoever is let in is stopped by it, and nothing is done.
  const knock = (who, operation) => codeOf(who.call(operation, { unheardOf: 1 }));
  for (const operation of staffOperations(hall)) {
    const least = STAFF_ROLES.indexOf(operation.role ?? "admin");
    for (const [id, person] of Object.entries(people)) {
      const expected = STAFF_ROLES.indexOf(id) >= least ? "invalid_input" : "forbidden";
      expect(await knock(person, operation), `${id} ${operation.name}`).toBe(expected);
    }
    expect(await knock(stranger, operation), operation.name).toBe("forbidden");
  }

  const roles = Object.fromEntries(
    staffOperations(hall).map((op) => [op.name, op.role ?? "admin"]),
  );
  expect(roles).toMatchObject({
    find_players: "moderator",
    search_ledger: "moderator",
    rename_player: "moderator",
    adjust_balance: "admin",
    adjust_balances: "admin",
    reverse_entry: "admin",
    give_item: "admin",
    dissolve_guild: "admin",
    start_sale: "admin",
    list_orders: "admin",
    appoint_staff: "owner",
    dismiss_staff: "owner",
    list_keys: "owner",
    create_key: "owner",
  });
  for (const route of ["POST /v1/players/{id}/grants", "POST /v1/players/{id}/tokens"]) {
    expect(await knock(people.owner, route), route).toBe("forbidden");
  }
});

test("every staff command takes a reason", async () => {
  const commands = staffOperations(await openHall()).filter(({ kind }) => kind === "command");
  expect(commands.length).toBeGreaterThan(15);
  expect(commands.filter(({ input }) => !input.shape.reason).map(({ name }) => name)).toEqual([]);
});

test("the last owner stays, even when two owners remove each other at once", async () => {
  const { hall, owner, admin } = await openStaffHall();
  expect(await codeOf(owner.act(DISMISS, {}, "owner"))).toBe("last_owner");
  expect(await codeOf(owner.act(APPOINT, { role: "admin" }, "owner"))).toBe("last_owner");
  expect(await codeOf(owner.call("DELETE /v1/players/{id}"))).toBe("last_owner");
  expect(await codeOf(owner.act(DISMISS, {}, "ann"))).toBe("not_staff");

  await owner.act(APPOINT, { role: "owner" }, "admin");
  const both = [owner.act(DISMISS, {}, "admin"), admin.act(DISMISS, {}, "owner")];
  expect((await Promise.all(both.map(codeOf))).filter((code) => code === "ok")).toHaveLength(1);
  const { data } = await hall.call("GET /v1/staff/members", {});
  expect(data.map(({ role }) => role)).toEqual(["owner", "moderator"]);
});

test("the owner's link works once, for a day, until it is replaced or there is an owner", async () => {
  const hall = await openHall();
  const [ann, bob] = [await hall.join("ann"), await hall.join("bob")];
  const issue = async () => (await hall.call(issueOwnerLink, {})).path.split("#")[1];
  const claim = (who, code) => codeOf(who.call("POST /v1/players/{id}/role", { code }));

  const [replaced, expired] = [await issue(), await issue()];
  expect(await claim(ann, replaced)).toBe("owner_link_spent");
  hall.clock.advance(DAY);
  expect(await claim(ann, expired)).toBe("owner_link_spent");
  expect(await claim(ann, "")).toBe("owner_link_spent");

  const code = await issue();
  const stored = await hall.engine.store.reader("default").scan("owner_link", "", 9);
  expect(JSON.stringify(stored)).not.toContain(code);
  expect(await Promise.all([claim(ann, code), claim(bob, code)])).toEqual([
    "ok",
    "owner_link_spent",
  ]);
  expect(await ann.call("GET /v1/players/{id}/role")).toEqual({ role: "owner" });
  expect((await hall.call("GET /v1/staff/log", {})).data).toMatchObject([
    { line: "Made ann an owner" },
  ]);

  const forgotten = await issue();
  await hall.call(APPOINT, { role: "owner" }, { player: "ann" });
  expect(await claim(bob, forgotten)).toBe("owner_link_spent");
});

test("an owner reaches only their realm's keys, and a limited key cannot climb", async () => {
  const { hall, owner } = await withStaff(await openServer());
  await hall.engine.openRealm("other");
  const details = { realm: "other", name: "theirs", createdAt: 0 };
  const foreign = await createKey(hall.engine.store.install, details);

  const input = { name: "Shop", scopes: ["admin", "players"], reason: "Because" };
  const create = () => owner.call("POST /v1/staff/keys", input, { player: undefined, key: "once" });
  const { id, secret: token } = await create();
  expect(await codeOf(create())).toBe("key_shown");
  expect((await owner.look("GET /v1/staff/keys")).data).toMatchObject([{ id, name: "Shop" }]);
  const revoke = (key) => codeOf(owner.act("DELETE /v1/staff/keys/{key}", { key }));
  expect(await revoke(foreign.id)).toBe("unknown_key");

  const statusOf = async (route, body) => (await hall.send(route, { token, body })).status;
  const account = { username: "mine", password: "long enough" };
  expect(await statusOf("POST /v1/players/ann/tokens", {})).toBe(200);
  expect(await statusOf("POST /v1/players/admin/tokens", {})).toBe(403);
  expect(await statusOf("DELETE /v1/players/admin/tokens", {})).toBe(403);
  expect(await statusOf("PUT /v1/players/admin/account", account)).toBe(403);
  expect(await statusOf("PUT /v1/staff/members/ann", { role: "owner" })).toBe(403);
  expect(await statusOf("POST /v1/staff/keys", { name: "Wider" })).toBe(403);

  expect(await revoke(id)).toBe("ok");
  expect(await statusOf("GET /v1/audit")).toBe(401);
  const log = await owner.look("GET /v1/staff/log", { limit: 2 });
  expect(log.data.map(({ line }) => line)).toEqual([
    `Revoked the API key “Shop” (${id})`,
    `Made the API key “Shop” (${id})`,
  ]);
  expect(JSON.stringify(log)).not.toContain(token);
});
