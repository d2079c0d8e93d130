import { expect, test } from "vitest";
import { command, DAY, Nothing } from "../../../engine/index.ts";
import { codeOf } from "../../../../test/support/cookies.ts";
import { openServer } from "../../../../test/support/hall.ts";

const FULL = "newcomers_share_full";

const play = command({
  name: "play_a_lot",
  summary: "Stands in for the games that just reach level 3.",
  route: undefined,
  access: "self",
  input: Nothing,
  result: Nothing,
  run: (ctx) => (ctx.addXp(375), {}),
});

async function withGuests(count, settings = {}) {
  const server = await openServer({ content: { settings } });
  const guests = [];
  while (guests.length < count) guests.push(server.as((await server.guest()).player.id));
  return { server, guests, member: await server.join("member") };
}

/** How many of the calls, all made at once, were refused for the share. */
const refusedOf = async (calls) =>
  (await Promise.all(calls.map(codeOf))).filter((code) => code === FULL).length;

const pick = (player, option = 1) =>
  player.call("PUT /v1/players/{id}/plans/{plan}/options/{option}", {
    plan: 1,
    option,
    chosen: true,
  });

test("twenty guests take half of the realm's plans, and more only once they have played", async () => {
  const { server, guests, member } = await withGuests(20);
  const plan = (player) =>
    player.call("POST /v1/players/{id}/plans", { title: "Mine", time: "in 300 days" });
  expect(await refusedOf(guests.flatMap((guest) => Array(5).fill(guest).map(plan)))).toBe(50);
  await plan(member);

  const [idle, keen] = guests.slice(-2);
  await keen.call(play);
  expect(await refusedOf([plan(keen)])).toBe(1);
  server.clock.advance(DAY);
  expect(await refusedOf([plan(idle)])).toBe(1);
  await plan(keen);
});

test("the XP of Adventure's early medals makes no guest established, and costs none their standing", async () => {
  const { server, guests } = await withGuests(3, {
    meetups: { plans: { people: 2 } },
    adventure: { battle: { opening: 0.1, cooldownSeconds: 0 }, hunt: { cooldownSeconds: 0 } },
  });
  const [first, quick, veteran] = guests;
  await veteran.call(play);
  for (const player of [quick, veteran]) {
    for (let turn = 0; turn < 15; turn++) {
      await player.call("POST /v1/players/{id}/hunts");
      await player.call("POST /v1/players/{id}/battles");
    }
  }
  expect((await quick.read()).level).toBe(3);
  server.clock.advance(DAY);
  await veteran.call("POST /v1/players/{id}/plans", { title: "Maps", time: "in 1h" });
  await pick(first);
  expect(await codeOf(pick(quick))).toBe(FULL);
  await pick(veteran);
});

test("guests take half of a plan's places, and keep choosing within it", async () => {
  const { guests, member } = await withGuests(4, { meetups: { plans: { people: 4 } } });
  await member.call("POST /v1/players/{id}/plans", { title: "Maps", time: "in 1h" });
  expect(await refusedOf(guests.map((guest) => pick(guest)))).toBe(2);
  await Promise.all([pick(member), pick(guests[0], 2)]);
});

test("guests lead half of the parties that a lobby lists", async () => {
  const { guests, member } = await withGuests(15);
  for (const player of [...guests, member]) await player.grant(100, "cookies");
  const lead = (player) =>
    player.call("POST /v1/players/{id}/strikes", { boss: "golem", role: "dps" });
  expect(await refusedOf(guests.map(lead))).toBe(2);
  await lead(member);
});

test("guests cannot push others' requests out of a guild's queue", async () => {
  const { guests, member } = await withGuests(4, { guilds: { waiting: { most: 4 } } });
  await member.grant(2500);
  const { result } = await member.call("POST /v1/players/{id}/guild", { name: "Owls" });
  const ask = (player) => player.call("POST /v1/players/{id}/guild/requests", { guild: result.id });
  expect(await refusedOf(guests.map(ask))).toBe(2);
});
