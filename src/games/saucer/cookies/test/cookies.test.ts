import { describe, expect, test } from "vitest";
import { buttonOf, codeOf, openCookieHall } from "../../../../../test/support/cookies.ts";
import { withCookies } from "../../../../../test/support/cookies.ts";
import { command, DAY, HOUR, Nothing } from "../../../../engine/index.ts";
import { loadIcons } from "../../../../platform/icons/index.ts";
import { percentOf } from "../rules/shares.ts";
import { sizeUp } from "../rules/theft.ts";
import { cookieSettings } from "../settings.ts";
import { earmarks, VAULT } from "../vault.ts";

const [LUCKY, UNLUCKY] = [0, 0.999];

describe("the Bakery", () => {
  test("pays one of twenty claims that arrive together", async () => {
    const { ann, rig } = await openCookieHall({ ann: 0 });
    rig.draws(0.9999);
    const codes = await Promise.all(Array.from({ length: 20 }, () => codeOf(ann.post("bakery"))));
    expect(codes.sort()).toEqual([...Array(19).fill("cooldown"), "ok"]);
    expect(await ann.cookies()).toBe(1000);
  });

  test("shares its cooldown with chat, and never says that no time is left", async () => {
    const { hall, ann, rig } = await openCookieHall({ ann: 0 });
    rig.draws(0);
    expect((await ann.post("bakery")).result).toEqual({ amount: 1 });
    hall.clock.advance(HOUR - 400);
    expect(await ann.chat(".cookies collect")).toMatchObject({
      private: true,
      text: "Not yet. Try again in 1 second.",
    });
    hall.clock.advance(400);
    expect((await ann.chat(".cookies collect")).refusal).toBeUndefined();
    expect((await ann.read()).stats.bakery_visits).toBe(2);
  });

  test("keeps its cooldown across a restart, under the setting of the day", async () => {
    const month = { cookies: { bakery: { cooldownSeconds: 30 * 86_400 } } };
    const { hall, ann } = await openCookieHall({ ann: 0 }, { settings: month });
    await ann.post("bakery");
    const again = await hall.restart({ content: undefined });
    const bake = () => withCookies(again.as("ann")).post("bakery");
    hall.clock.advance(HOUR / 4);
    await expect(bake()).rejects.toMatchObject({ code: "cooldown", params: { wait: 2700 } });
    hall.clock.advance(HOUR);
    expect(await codeOf(bake())).toBe("ok");
    expect((await again.call("GET /v1/vault", {})).balance).toBe(1_000_000);
  });

  test("pays from what the vault has above its opening, and mints the rest", async () => {
    const { hall, ann, rig, vault } = await openCookieHall({ ann: 300 });
    rig.pocket(0);
    await ann.post("roulette", { wager: 300, bet: "red" });
    rig.draws(0.9999);
    await ann.post("bakery");
    expect([await ann.cookies(), (await vault()).balance]).toEqual([1000, 1_000_000]);
    await hall.expectCleanAudit();
  });
});

describe("giving", () => {
  test.each(["-5", "2k50", "1.2.3", "0"])("%s is refused with a hint", async (typed) => {
    const { ann, bob } = await openCookieHall({ ann: 5000, bob: 0 });
    const screen = await ann.chat(`.cookies give bob ${typed}`);
    expect(screen).toMatchObject({
      refusal: { code: "invalid_amount" },
      footer: ".cookies give <player> <amount>",
    });
    expect(await bob.cookies()).toBe(0);
  });

  test("in chat is the transfers route", async () => {
    const { ann, bob } = await openCookieHall({ ann: 101, bob: 0 });
    expect((await ann.chat("/Cookies give @bob half")).text).toContain("You have 51 cookies");
    await ann.give("bob", 51);
    expect((await ann.chat(".cookies give bob all")).refusal.code).toBe("nothing_to_give");
    expect((await bob.chat(".cookies give bob 1")).refusal.code).toBe("gift_to_self");
    expect((await ann.read()).stats).toMatchObject({ cookie_gifts: 2, cookies_given: 101 });
  });

  test("a guest can't give, steal, heist or be robbed in their first day", async () => {
    const { hall, ann } = await openCookieHall({ ann: 5000 });
    const { player } = await hall.call("POST /v1/auth/guest", {});
    const guest = withCookies(hall.as(player.id));
    await ann.give(guest.id, 2000);
    const tryAll = async () => [
      await codeOf(guest.give("ann", 1)),
      await codeOf(guest.post("thefts", { target: "ann" })),
      await codeOf(guest.post("heists", { approach: "sneak" })),
      await codeOf(ann.post("thefts", { target: guest.id })),
    ];
    hall.clock.advance(DAY - 1);
    expect(await tryAll()).toEqual(["too_new", "too_new", "too_new", "target_too_new"]);
    expect(await guest.cookies()).toBe(2000);
    hall.clock.advance(1);
    expect(await tryAll()).toEqual(["ok", "ok", "ok", "ok"]);
  });
});

describe("stealing", () => {
  test.each([
    [1000, 1000, 45],
    [1000, 10_000, 60],
    [100, 1_000_000, 65],
    [10_000, 1000, 30],
    [1_000_000, 100, 15],
  ])("with %i from %i has a chance of %i in 100", (own, theirs, value) => {
    const party = (held) => ({
      held,
      optedOut: false,
      newcomer: false,
      shield: 0,
      allowance: Infinity,
    });
    expect(sizeUp(cookieSettings.defaults.steal, party(own), party(theirs))).toEqual({
      ok: true,
      value,
    });
  });

  test.each([
    { own: 1000, theirs: 1000, draws: [LUCKY, 0], after: [1020, 980, 0] },
    { own: 1000, theirs: 1000, draws: [LUCKY, 0.999], after: [1100, 900, 0] },
    { own: 1000, theirs: 90_000, draws: [LUCKY, 0.999], after: [3500, 87_500, 0] },
    { own: 1019, theirs: 1000, draws: [UNLUCKY], after: [969, 1000, 50] },
    { own: 90_000, theirs: 1000, draws: [UNLUCKY], after: [89_000, 1000, 1000] },
  ])("with $own from $theirs leaves $after", async ({ own, theirs, draws, after }) => {
    const { ann, bob, rig, vault } = await openCookieHall({ ann: own, bob: theirs });
    rig.draws(...draws);
    await ann.post("thefts", { target: "bob" });
    const fined = (await vault()).free - 1_000_000;
    expect([await ann.cookies(), await bob.cookies(), fined]).toEqual(after);
  });

  test("shields the target for an hour, and a refusal starts no cooldown", async () => {
    const { hall, ann, cy, rig } = await openCookieHall({ ann: 500, bob: 500, cy: 500, dee: 99 });
    const rob = (thief, target) => codeOf(thief.post("thefts", { target }));
    rig.draws(LUCKY);
    expect([await rob(ann, "bob"), await rob(ann, "cy")]).toEqual(["ok", "cooldown"]);
    expect(await Promise.all(["bob", "cy", "dee", "eve"].map((id) => rob(cy, id)))).toEqual([
      "target_shielded",
      "steal_from_self",
      "target_too_poor",
      "unknown_player",
    ]);
    hall.clock.advance(HOUR);
    expect(await rob(cy, "bob")).toBe("ok");
  });

  test("opting out works both ways, and changes once a day", async () => {
    const { hall, ann, bob } = await openCookieHall({ ann: 500, bob: 500 });
    const { command } = buttonOf(await ann.chat(".cookies stealing"), "Opt out of stealing");
    expect((await ann.chat(command)).text).toContain("Stealing is off");
    expect((await ann.chat(command)).refusal).toBeUndefined();
    expect(await codeOf(ann.post("thefts", { target: "bob" }))).toBe("stealing_off");
    expect(await codeOf(bob.post("thefts", { target: "ann" }))).toBe("target_opted_out");
    expect((await ann.chat(".cookies stealing on")).refusal.code).toBe("cooldown");
    hall.clock.advance(DAY);
    expect((await ann.chat(".cookies stealing on")).text).toContain("Stealing is on");
  });

  test("as the target spends everything ends as if one came first", async () => {
    const { hall, ann, bob, cy, rig } = await openCookieHall({ ann: 500, bob: 500, cy: 0 });
    rig.draws(LUCKY, 0.999);
    const codes = await Promise.all(
      [bob.post("thefts", { target: "ann" }), ann.give("cy", 500)].map(codeOf),
    );
    expect([
      ["ok", "insufficient_funds", 450, 550, 0],
      ["target_too_poor", "ok", 0, 500, 500],
    ]).toContainEqual([...codes, await ann.cookies(), await bob.cookies(), await cy.cookies()]);
    await hall.expectCleanAudit();
  });
});

describe("recovery", () => {
  test("is not for someone whose cookies are in a hand or with a friend", async () => {
    const { hall, ann, bob, rig } = await openCookieHall({ ann: 105, bob: 100 });
    expect(await codeOf(ann.post("recoveries"))).toBe("not_bankrupt");
    await ann.give("bob", 100);
    rig.cards("TS 9S 6S TD");
    await bob.post("blackjack", { wager: 200 });
    expect(await codeOf(bob.post("recoveries"))).toBe("cookies_in_play");
    expect(await codeOf(ann.post("recoveries"))).toBe("gave_lately");
    expect((await ann.chat(".cookies recover")).text).toContain("Ask again in 1 day");
    hall.clock.advance(DAY);
    expect(await ann.post("recoveries")).toMatchObject({
      result: { amount: 245 },
      balances: { cookies: 250 },
    });
  });

  test("comes once in the realm's day, however long that day is", async () => {
    const content = { realm: { timeZone: "America/New_York" } };
    const { hall, ann } = await openCookieHall({ ann: 0 }, { content });
    const recoverAt = async (instant) => {
      hall.clock.set(instant);
      const code = await codeOf(ann.post("recoveries"));
      if (code === "ok") await ann.grant(-250, "cookies");
      return code;
    };
    expect(await recoverAt("2030-11-03T00:10:00-04:00")).toBe("ok");
    expect(await recoverAt("2030-11-03T23:50:00-05:00")).toBe("cooldown");
    expect(await recoverAt("2030-11-04T00:00:00-05:00")).toBe("ok");
  });
});

describe("a heist", () => {
  test.each([
    ["sneak", 0.599, 1000, 500],
    ["sneak", 0.6, 1000, -50],
    ["sneak", 0.6, 99_000, -750],
    ["hack", 0.349, 1000, 2000],
    ["hack", 0.35, 1000, -100],
    ["hack", 0.35, 99_000, -1100],
    ["smash", 0.149, 1000, 7500],
    ["smash", 0.15, 1000, -200],
    ["smash", 0.15, 99_000, -1400],
  ])("by %s, drawing %f with %i, gains %i", async (approach, draw, held, gain) => {
    const { ann, rig, vault } = await openCookieHall({ ann: held });
    rig.draws(draw);
    await ann.post("heists", { approach });
    expect([await ann.cookies(), (await vault()).free]).toEqual([held + gain, 1_000_000 - gain]);
  });

  test("needs 500 cookies and something to take, and has one cooldown", async () => {
    const settings = { cookies: { vaultOpening: 1000 } };
    const { ann, bob } = await openCookieHall({ ann: 499, bob: 500 }, { settings });
    const codes = [];
    for (const approach of ["sneak", "hack", "smash"])
      codes.push(await codeOf(bob.post("heists", { approach })));
    expect(codes).toEqual(["vault_bare", "ok", "cooldown"]);
    expect(await codeOf(ann.post("heists", { approach: "hack" }))).toBe("too_few_cookies");
  });
});

test("a percentage rounds down exactly, also of the largest balance", () => {
  expect(percentOf(10 ** 15 - 1, 0.75)).toBe(7_499_999_999_999);
  expect(percentOf(100, 29)).toBe(29);
});

test("the audit sees a reserve with no game behind it", async () => {
  const { hall } = await openCookieHall({});
  const run = (ctx) => (ctx.put(earmarks, VAULT, { jackpot: 0, reserved: 1_000_001 }), {});
  await hall.call(
    command({ name: "spoil", access: "system", input: Nothing, result: Nothing, run }),
    {},
  );
  expect((await hall.engine.audit("default")).problems.map(({ detail }) => detail)).toEqual([
    "The vault reserves 1000001; open games hold 0.",
    "The vault is 1 short of its jackpot and reserves.",
  ]);
});

describe("the collection", () => {
  test("has 45 achievements or more, unpaid, described in both languages, each with its own icon", async () => {
    const { hall } = await openCookieHall({});
    const content = await hall.engine.content("default");
    const members = content.collections.get("cookies");
    const categories = new Set(members.map(({ category }) => category));
    const all = [...content.achievements.values()].filter((each) => categories.has(each.category));
    const icons = await loadIcons();
    expect(members.length).toBeGreaterThanOrEqual(45);
    expect(all.filter(({ badge, hidden }) => badge && hidden).length).toBeGreaterThanOrEqual(3);
    expect(new Set(all.map(({ icon }) => icon)).size).toBe(all.length);
    for (const { id, icon, reward, name, description } of all) {
      expect([id, icons.has(icon), reward]).toEqual([id, true, {}]);
      for (const { fa } of [name, description]) expect(fa).toMatch(/^[^a-z]+$/i);
    }
  });

  test.each(["en", "fa"])("every page of the profile opens in %s", async (locale) => {
    const { ann } = await openCookieHall({ ann: 100 });
    const { options } = (await ann.chat(".cookies profile", { locale })).selects[0];
    expect(options.map(({ command }) => command.split(" ")[2])).toEqual(
      expect.arrayContaining([
        "cookies",
        "cookie_dealings",
        "heists",
        "saucer",
        "slots",
        "roulette",
        "blackjack",
        "achievements",
        "badges",
        "collection",
      ]),
    );
    for (const { command, label } of options) {
      const screen = await ann.chat(command, { locale });
      expect(screen.title).toContain(label);
      expect(screen.fields.length).toBeGreaterThan(0);
    }
  });
});
