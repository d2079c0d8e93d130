import { expect, test } from "vitest";
import { lendRole } from "../../../adapters/discord/staff/passes.ts";
import { codeOf } from "../../../../test/support/cookies.ts";
import { openHall } from "../../../../test/support/hall.ts";
import { openStaffHall } from "../../../../test/support/staff.ts";

const FREEZE = "PUT /v1/staff/players/{id}/frozen";
const RENAME = "PUT /v1/staff/players/{id}/name";
const SANCTIONS = [
  [FREEZE, { frozen: true }],
  [RENAME, { name: "Fool" }],
  ["DELETE /v1/staff/players/{id}/image", {}],
];

test("nobody freezes or renames higher staff, or takes their image", async () => {
  const { admin, moderator } = await openStaffHall();
  for (const [route, input] of SANCTIONS) {
    expect(await codeOf(moderator.act(route, input, "owner")), route).toBe("not_outranked");
  }
  for (const [route, input] of SANCTIONS) {
    expect(await codeOf(admin.act(route, input, "moderator")), route).toMatch(/ok|no_image/);
  }
});

test("a limited key cannot freeze, rename or delete staff", async () => {
  const { hall } = await openStaffHall();
  const caller = { kind: "key", id: "limited", scopes: ["admin", "players"] };
  const deletions = ["DELETE /v1/staff/players/{id}", "DELETE /v1/players/{id}"];
  for (const [route, input = {}] of [...SANCTIONS, ...deletions.map((route) => [route])]) {
    const answer = await codeOf(hall.call(route, input, { caller, player: "admin" }));
    expect(answer, route).toBe("forbidden");
  }
  expect(await codeOf(hall.call(deletions[1], {}, { caller, player: "ann" }))).toBe("ok");
});

test("a freeze suspends a role, but never locks an owner out", async () => {
  const { hall, owner, admin, moderator } = await openStaffHall();
  await admin.act(FREEZE, { frozen: true }, "moderator");
  expect(await codeOf(moderator.act(FREEZE, { frozen: true }, "ann"))).toBe("frozen");
  expect(await codeOf(moderator.act(RENAME, { name: "Other" }, "moderator"))).toBe("frozen");
  await admin.act(FREEZE, { frozen: false }, "moderator");
  expect(await codeOf(moderator.look("GET /v1/staff/log"))).toBe("ok");

  await hall.call(FREEZE, { frozen: true }, { player: "owner" });
  expect(await codeOf(owner.act(FREEZE, { frozen: false }, "owner"))).toBe("ok");

  // Staff cannot tell that someone owns the Discord server, so they can freeze its owner.
  await moderator.act(FREEZE, { frozen: true }, "ann");
  const lift = (role) => {
    const how = { player: "ann", caller: { kind: "player", id: "ann", role } };
    return codeOf(hall.call(FREEZE, { frozen: false, reason: "Mine" }, how));
  };
  expect([await lift("admin"), await lift("owner")]).toEqual(["frozen", "ok"]);
});

test("an owner whose role is only lent is never the last one", async () => {
  const hall = await openHall();
  const [ann, bob] = [await hall.join("ann"), await hall.join("bob")];
  const caller = { kind: "player", id: "bob", role: "owner" };
  await bob.call(lendRole, { server: "1", role: "owner", reason: "Console" }, { caller });
  await hall.call("PUT /v1/staff/members/{id}", { role: "owner" }, { player: "ann" });
  expect(await codeOf(ann.call("DELETE /v1/players/{id}"))).toBe("last_owner");
  expect(await codeOf(bob.call("DELETE /v1/players/{id}"))).toBe("ok");
});
