import { expect, test } from "vitest";
import { BALANCE_LIMIT } from "../../../engine/index.ts";
import { bulkJob } from "../index.ts";
import { codeOf } from "../../../../test/support/cookies.ts";
import { openGuild } from "../../../../test/support/guilds.ts";
import { openStaffHall, withStaff } from "../../../../test/support/staff.ts";

const ON = "/v1/staff/players/{id}";
const [ADJUST, MANY] = [`POST ${ON}/adjustments`, "POST /v1/staff/adjustments"];
const coins = (mode, amount) => ({ mode, currency: "coins", amount });

test("each action needs a reason, and is logged as a line in both languages", async () => {
  const { hall, id: guild, leader } = await openGuild(2);
  const { owner, ann } = await withStaff(hall);
  const item = "picture7";
  // prettier-ignore
  const steps = [
    [ADJUST, coins("give", 500), "ann", "Gave 500 Coins to ann"],
    [ADJUST, coins("take", 100), "ann", "Took 100 Coins from ann"],
    [ADJUST, coins("set", 0), "ann", "Set ann’s Coins from 1,400 to 0"],
    [MANY, { ...coins("give", 5), players: [{ id: "p1" }] }, undefined, "Gave 5 Coins each to 1 player"],
    [`POST ${ON}/items`, { item }, "ann", /^Gave [A-Z].+ to ann$/],
    [`DELETE ${ON}/items/{item}`, { item }, "ann", /^Took [A-Z].+ from ann$/],
    ["PUT /v1/badges/{badge}", { badge: "hero", name: "Hero" }, undefined, "Defined the badge “Hero”"],
    ["POST /v1/players/{id}/badges", { badge: "hero" }, "ann", "Awarded the badge “Hero” to ann"],
    ["POST /v1/players/{id}/plan", { days: 3 }, "ann", "Changed ann’s pro plan by 3 days"],
    ["POST /v1/sales", {}, undefined, "Started Black Friday"],
    ["DELETE /v1/sales", {}, undefined, "Ended Black Friday"],
    ["PUT /v1/staff/guilds/{guild}/name", { guild, name: "Larks" }, undefined, "Renamed the guild “Night Owls” to “Larks”"],
    ["DELETE /v1/staff/guilds/{guild}", { guild }, undefined, "Dissolved the guild “Larks”"],
    ["PUT /v1/staff/members/{id}", { role: "admin" }, "ann", "Made ann an admin"],
    ["DELETE /v1/staff/members/{id}", {}, "ann", "Took ann off the staff"],
    [`PUT ${ON}/frozen`, { frozen: true }, "ann", "Froze ann"],
    [`PUT ${ON}/frozen`, { frozen: false }, "ann", "Unfroze ann"],
    [`DELETE ${ON}`, {}, "moderator", "Deleted the player moderator"],
    [`PUT ${ON}/name`, { name: "{x} =1+1" }, "ann", "Renamed “ann” to “{x} =1+1”"],
  ];
  const newest = async (locale) =>
    (await hall.call("GET /v1/staff/log", { limit: 1 }, { locale })).data[0];
  for (const [route, input, on, line] of steps) {
    const unexplained = owner.act(route, { ...input, reason: undefined }, on);
    expect(await codeOf(unexplained), route).toBe("invalid_reason");
    await owner.act(route, input, on);
    expect(await newest("en")).toMatchObject({
      line: typeof line === "string" ? line : expect.stringMatching(line),
      actor: { kind: "player", name: "owner" },
      reason: "Because",
    });
    expect((await newest("fa")).line, route).toMatch(/\p{sc=Arabic}/u);
  }

  expect(JSON.stringify(await ann.call("GET /v1/players/{id}/ledger"))).not.toContain("Because");
  expect(await leader.guild()).toBeNull();
  await leader.found("Larks");
  await hall.expectCleanAudit();
});

test("a refused action changes nothing, and is not logged", async () => {
  const { hall, admin, ann } = await openStaffHall();
  const before = [await ann.read(), await admin.look("GET /v1/staff/log")];
  for (const [route, input, code] of [
    [ADJUST, coins("take", 1001), "insufficient_funds"],
    [ADJUST, coins("give", 0), "invalid_input"],
    [ADJUST, coins("give", BALANCE_LIMIT), "balance_limit"],
    [ADJUST, { ...coins("set", 0), currency: "gems" }, "unknown_currency"],
    [`DELETE ${ON}/items/{item}`, { item: "picture7" }, "item_not_held"],
    [`DELETE ${ON}/image`, {}, "no_image"],
  ]) {
    expect(await codeOf(admin.act(route, input, "ann"))).toBe(code);
  }
  expect([await ann.read(), await admin.look("GET /v1/staff/log")]).toEqual(before);

  await admin.act(`POST ${ON}/items`, { item: "picture7" }, "ann");
  await ann.call("PUT /v1/players/{id}/equipped/{slot}", { slot: "picture", item: "picture7" });
  await admin.act(`DELETE ${ON}/items/{item}`, { item: "picture7" }, "ann");
  expect(await ann.read()).toMatchObject({ items: before[0].items, equipped: {} });
  await hall.expectCleanAudit();
});

test("an adjustment of many pays each once, through a restart", async () => {
  const { hall, admin, ann } = await openStaffHall();
  const members = Array.from({ length: 300 }, (_, n) => ({ id: `discord:${n}`, name: `M${n}` }));
  const players = [{ id: "ann" }, { id: "nobody" }, ...members, { id: "ann" }];
  const { id } = (await admin.act(MANY, { ...coins("give", 7), players })).result;
  expect(await codeOf(admin.act(MANY, { ...coins("give", 7), players }))).toBe("job_running");
  expect((await ann.read()).balances.coins).toBe(1000);
  await hall.engine.jobs.finish("default", bulkJob, () => void hall.close());

  const again = await hall.restart();
  await again.engine.jobs.finishAll("default");
  const job = await again.call("GET /v1/staff/adjustments/{adjustment}", { adjustment: id });
  expect(job).toMatchObject({ total: 302, handled: 302, skipped: 1, done: true });
  for (const player of ["ann", "discord:0", "discord:299"]) {
    expect((await again.as(player).read()).balances.coins).toBe(1007);
  }

  await again.call(MANY, { ...coins("take", 5000), players: [{ id: "ann" }] });
  await again.engine.jobs.finishAll("default");
  expect((await again.as("ann").read()).balances.coins).toBe(0);
  await again.expectCleanAudit();
});
