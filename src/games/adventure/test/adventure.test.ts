import { describe, expect, test } from "vitest";
import { openHall, openServer } from "../../../../test/support/hall.ts";
import { DAY, HOUR, SECOND } from "../../../engine/index.ts";
import { loadIcons } from "../../../platform/icons/index.ts";
import { content } from "../content.ts";
import { floorOf } from "../rules/floors.ts";
import { FLOORS, HABITATS } from "../web/art/places.ts";
import { lookOf } from "../web/art/looks.ts";
import { earlyMedals } from "../medals.ts";

const at = (path, method = "POST") => `${method} /v1/players/{id}/${path}`;
const [DAILY, HUNT, BATTLE, SELL] = ["daily", "hunts", "battles", "animal-sales"].map((p) => at(p));
const [ENTER, MOVE] = [at("dungeon"), at("dungeon/moves")];
const [STATE, PLACE] = [at("adventure", "GET"), at("team/{place}", "PUT")];

const tuned = (adventure) => ({ content: { settings: { adventure } } });

async function start(options) {
  const hall = await openHall(options);
  const ann = await hall.join("ann");
  const give = (path, input, player = "ann") => hall.call(at(path), input, { player });
  return { hall, ann, give };
}

const refused = (call, code, params = {}) => expect(call).rejects.toMatchObject({ code, params });

test("every animal, weapon and achievement has an icon of its own", async () => {
  const { ann } = await start();
  const { animals, weapons } = await ann.call("GET /v1/adventure");
  const medals = Object.values({ ...content.achievements, ...earlyMedals });
  expect([animals.length, weapons.length, medals.length]).toEqual([44, 25, 17]);
  const named = [...animals, ...weapons, ...medals].map(({ icon }) => icon);
  const icons = await loadIcons();
  expect(named.filter((icon) => !icons.has(icon))).toEqual([]);
  expect(new Set(named).size).toBe(named.length);
  expect(new Set(weapons.map(({ rarity }) => rarity)).size).toBe(8);
});

test("every animal and floor has a look of its own, and the scenery's icons exist", async () => {
  const { ann } = await start();
  const { animals } = await ann.call("GET /v1/adventure");
  const looks = [...animals.map(({ id }) => id), "yeti"].map((id) => lookOf(id, "red").join());
  expect(new Set(looks).size).toBe(45);
  const floors = (await ann.call(STATE)).dungeon.floors.map((_, index) => floorOf(index + 1));
  expect(floors.map(({ id }) => id)).toEqual(Object.keys(FLOORS));
  const props = Object.values({ ...FLOORS, ...HABITATS }).flatMap((place) => place.props);
  const icons = await loadIcons();
  expect([...props, ...floors.map(({ icon }) => icon)].filter((id) => !icons.has(id))).toEqual([]);
});

describe("the daily reward", () => {
  test("of twenty claims at once, one pays", async () => {
    const { ann } = await start();
    const claims = Array.from({ length: 20 }, (_, key) => ann.call(DAILY, {}, { key: `k${key}` }));
    const codes = (await Promise.allSettled(claims)).map(({ reason }) => reason?.code);
    expect(codes.filter((code) => code === "cooldown")).toHaveLength(19);
    expect((await ann.read()).balances.coins).toBe(1500);
  });

  test("grows, adds cash on the seventh day, and starts again after a missed day", async () => {
    const { hall, ann } = await start();
    const paid = [];
    for (const days of [1, 1, 1, 1, 1, 1, 2, 1]) {
      paid.push((await ann.call(DAILY)).result);
      hall.clock.advance(days * DAY);
    }
    expect(paid.map(({ coins }) => coins)).toEqual([500, 525, 550, 575, 600, 625, 650, 500]);
    expect(paid.map(({ cash }) => cash)).toEqual([0, 0, 0, 0, 0, 0, 25, 0]);
    await hall.expectCleanAudit();
  });

  test.each(["2030-03-09T05:30:00Z", "2030-11-02T04:30:00Z"])(
    "pays once in each local day around the change of clocks after %s",
    async (firstHour) => {
      const { hall, ann } = await start({ content: { realm: { timeZone: "America/New_York" } } });
      hall.clock.set(firstHour);
      const paid = [];
      for (let hour = 0; hour < 60; hour++, hall.clock.advance(HOUR)) {
        const reply = await ann.call(DAILY).catch(() => undefined);
        if (reply) paid.push([hour, reply.result.streak]);
      }
      const third = firstHour.startsWith("2030-03") ? 47 : 49;
      expect(paid).toEqual([
        [0, 1],
        [24, 2],
        [third, 3],
      ]);
    },
  );
});

describe("a hunt", () => {
  test("takes 10 coins over HTTP, and a second one at once is refused", async () => {
    const server = await openServer();
    await server.join("ann");
    const hunt = () => server.send("POST /v1/players/ann/hunts", { body: {} });
    const { body } = await hunt();
    expect(body.result).toMatchObject({ animal: expect.any(String), rarity: expect.any(String) });
    expect(body.balances.coins).toBe(990);
    const again = { code: "cooldown", retryAt: "2030-03-01T12:00:15.000Z" };
    expect(await hunt()).toMatchObject({ status: 409, body: again });
  });

  test("is free with fewer than 10 coins", async () => {
    const { ann } = await start();
    await ann.grant(-991);
    expect(await ann.call(HUNT)).toMatchObject({ result: { cost: 0 }, balances: { coins: 9 } });
  });

  test("with 400 ms left says one second, which is enough", async () => {
    const { hall, ann } = await start();
    await ann.call(HUNT);
    hall.clock.advance(14_600);
    expect((await ann.chat(".hunt")).text).toBe("Not yet. Try again in 1 second.");
    hall.clock.advance(SECOND);
    expect((await ann.chat(".hunt")).refusal).toBeUndefined();
  });

  test("keeps its cooldown over a restart, and follows a corrected one", async () => {
    const { hall, ann } = await start(tuned({ hunt: { cooldownSeconds: 30 * 86_400 } }));
    await ann.call(HUNT);
    hall.clock.advance(2 * HOUR);
    const again = await hall.restart();
    await refused(again.as("ann").call(HUNT), "cooldown", { wait: 30 * 86_400 - 7200 });
    const corrected = await again.restart(tuned({ hunt: { cooldownSeconds: 3600 } }));
    expect((await corrected.as("ann").call(HUNT)).balances.coins).toBe(980);
  });

  test("can drop a lootbox, which opens once", async () => {
    const { ann } = await start(
      tuned({ hunt: { lootboxChance: 1 }, lootbox: { weaponChance: 1 } }),
    );
    await ann.call(HUNT);
    const { result } = await ann.call(at("lootboxes"));
    expect(result.animals).toHaveLength(3);
    expect((await ann.call(STATE)).weapons).toEqual([result.weapons[0]]);
    await refused(ann.call(at("lootboxes")), "no_lootbox");
  });
});

test.each([
  [{ animal: "hound" }, "animal_in_team"],
  [{ animal: "lion" }, "animal_not_held"],
  [{ animal: "red_fox", count: 3 }, "too_few_animals"],
  [{ rarity: "common" }, "nothing_to_sell"],
  [{ animal: "constructor" }, "unknown_animal"],
  [{ rarity: "shiny" }, "unknown_rarity"],
  [{ rarity: "uncommon", count: 1 }, "invalid_input"],
  [{ duplicates: false }, "invalid_input"],
  [{}, "invalid_input"],
])("selling %o is refused with %s", async (order, code) => {
  const { ann, give } = await start();
  await give("animals", { animal: "red_fox", count: 2 });
  await refused(ann.call(SELL, order), code);
  expect((await ann.read()).balances.coins).toBe(1000);
});

describe("the team", () => {
  const membersOf = async (ann) =>
    (await ann.call(STATE)).team.map(({ animal, weapon }) => `${animal} ${weapon}`);

  test("never has an animal or a weapon twice, nor one that is not owned", async () => {
    const { ann } = await start();
    await ann.call(at("purchases"), { item: "oak_club" });
    await ann.call(PLACE, { place: 3, weapon: "oak_club", animal: "hound" });
    expect(await membersOf(ann)).toEqual(["hedgehog null", "alley_cat null", "hound oak_club"]);
    await refused(ann.call(PLACE, { place: 1, weapon: "trident" }), "not_owned");
    await refused(ann.call(PLACE, { place: 1, animal: "lion" }), "animal_not_held");
    await refused(ann.call(PLACE, { place: 0, animal: "hound" }), "invalid_place");
  });

  test("takes the best on request, and a starter when its animal leaves the content", async () => {
    const { hall, ann, give } = await start();
    await give("items", { item: "buckler" });
    await give("items", { item: "trident" });
    await give("animals", { animal: "lion" });
    await ann.call(at("best-team"));
    expect((await membersOf(ann))[0]).toBe("lion trident");
    const later = (await hall.restart(tuned({ animals: { lion: null } }))).as("ann");
    expect((await later.call(BATTLE)).result.fight.challengers).toHaveLength(3);
    expect(await membersOf(later)).not.toContain("lion trident");
  });
});

test("a battle meets only other players of like strength, who lose nothing", async () => {
  const { hall, ann, give } = await start(
    tuned({ battle: { cooldownSeconds: 0, rivalChance: 1, animalXp: { win: 0, loss: 0 } } }),
  );
  const [bob, giant] = [await hall.join("bob"), await hall.join("giant")];
  await bob.call(DAILY);
  await give("animals", { animal: "lion" }, "giant");
  await giant.call(at("best-team"));
  const before = await bob.call(STATE);

  const met = new Set();
  let streak = 0;
  for (let battle = 0; battle < 10; battle++) {
    const { result } = await ann.call(BATTLE);
    met.add(result.rival?.id);
    streak = result.won ? streak + 1 : 0;
    expect(result).toMatchObject({ streak, coins: result.won ? 20 : 0 });
  }
  expect([...met].filter(Boolean)).toEqual(["bob"]);
  expect(await bob.call(STATE)).toEqual(before);
});

describe("the dungeon", () => {
  const withFloors = (...strengths) =>
    tuned({
      dungeon: { floors: strengths.map((strength) => ({ strength, coins: 10, animals: 1 })) },
    });

  test("a repeated move does nothing, and the run outlives a restart", async () => {
    const { hall, ann } = await start(withFloors(0.1, 0.1, 0.1));
    await ann.call(ENTER);
    await refused(ann.call(ENTER), "in_dungeon");
    await ann.call(MOVE, { action: "descend", floor: 1 });
    await refused(ann.call(MOVE, { action: "descend", floor: 1 }), "stale_floor", { floor: 2 });

    const later = (await hall.restart()).as("ann");
    const { result, balances } = await later.call(MOVE, { action: "leave", floor: 2 });
    expect([result.status, result.loot.animals.length, balances.coins]).toEqual(["left", 2, 1020]);
    await refused(later.call(MOVE, { action: "leave", floor: 2 }), "not_in_dungeon");
    await refused(later.call(ENTER), "cooldown", { wait: 3600 });
  });

  test.each([
    { last: 50, status: "lost", coins: 1000, animals: 3 },
    { last: 0.1, status: "cleared", coins: 1020, animals: 5 },
  ])("a run that is $status ends on $coins coins", async ({ last, status, coins, animals }) => {
    const { ann } = await start(withFloors(0.1, last));
    await ann.call(ENTER);
    const reply = await ann.call(MOVE, { action: "descend", floor: 1 });
    expect(reply).toMatchObject({ result: { status }, balances: { coins } });
    const { zoo, dungeon } = await ann.call(STATE);
    expect([zoo.reduce((sum, { count }) => sum + count, 0), dungeon.run]).toEqual([animals, null]);
  });
});

describe("achievements", () => {
  test("481,000 coins chain to 601,000", async () => {
    const { ann } = await start();
    const expected = { balances: { coins: 601_000 }, unlocked: ["coin_frenzy", "coin_whale"] };
    expect(await ann.grant(480_000)).toMatchObject(expected);
  });

  test("a granted animal counts once, and only a key can grant one", async () => {
    const { ann, give } = await start();
    await refused(ann.call(at("animals"), { animal: "simurgh" }), "forbidden");
    expect((await give("animals", { animal: "simurgh" })).unlocked).toEqual(["keeper_of_legends"]);
    expect((await give("animals", { animal: "dragon" })).unlocked).toEqual([]);
    const { unlocked } = await give("animals", { animal: "ouroboros" });
    expect(unlocked).toEqual(["beyond_infinity", "coin_frenzy"]);
  });

  test("bought, granted and dropped weapons all count", async () => {
    const { hall, ann, give } = await start(tuned({ lootbox: { weaponChance: 1 } }));
    await ann.call(at("purchases"), { item: "oak_club" });
    await give("items", { item: "trident" });
    await give("lootboxes/grants", { count: 18 });
    const unlocks = {};
    for (let owned = 3; owned <= 20; owned++) {
      for (const id of (await ann.call(at("lootboxes"))).unlocked) unlocks[id] = owned;
    }
    expect(unlocks).toMatchObject({ armed_and_ready: 10, war_gear: 20 });
    await hall.expectCleanAudit();
  });

  test("streaks unlock at 25, 50 and 100 wins", async () => {
    const { ann } = await start(tuned({ battle: { cooldownSeconds: 0, opening: 0.1 } }));
    const replies = await Promise.all(Array.from({ length: 100 }, () => ann.call(BATTLE)));
    const unlocks = replies.flatMap(({ unlocked, result }) =>
      unlocked.map((id) => [id, result.streak]),
    );
    const early = { adventure_first_victory: 1, adventure_contender: 5, adventure_on_a_roll: 5 };
    const expected = { ...early, unstoppable: 25, arena_dominator: 50, undefeated_legend: 100 };
    expect(Object.fromEntries(unlocks)).toEqual(expected);
    expect((await ann.read()).balances.coins).toBe(1000 + 10 * 20 + 90 + 80_000);
  });
});

test("settings that cannot be played are refused by name", async () => {
  await expect(openHall(tuned({ starters: ["hound", "hound", "yeti"] }))).rejects.toThrow(
    /starters/,
  );
});

test("a weapon that staff take away leaves the team, and comes back to one member", async () => {
  const { hall, ann, give } = await start();
  const [{ id: item }] = (await ann.call("GET /v1/adventure")).weapons;
  const take = () =>
    hall.call("DELETE /v1/staff/players/{id}/items/{item}", { item }, { player: "ann" });
  const carried = async () => (await ann.call(STATE)).team.map(({ weapon }) => weapon);
  await give("items", { item });
  await take();
  expect(await carried()).toEqual([null, null, null]);
  await give("items", { item });
  expect(await carried()).toEqual([item, null, null]);
});
