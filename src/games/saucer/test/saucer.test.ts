import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { buttonOf, codeOf, openCookieHall } from "../../../../test/support/cookies.ts";
import { openServer } from "../../../../test/support/hall.ts";
import { command, HOUR, Nothing } from "../../../engine/index.ts";
import { setHold } from "../cookies/index.ts";
import { defineGame, Played, settleRound, Wager } from "../index.ts";
import { largestWager } from "../rules/wagers.ts";

/** How to make each game lose or win at once. */
const GAMES = [
  {
    game: "slots",
    input: {},
    lose: (rig) => rig.reels("lemon cherry star"),
    win: (rig) => rig.reels("star star lemon"),
  },
  {
    game: "roulette",
    input: { bet: "odd" },
    lose: (rig) => rig.pocket(2),
    win: (rig) => rig.pocket(3),
  },
  {
    game: "blackjack",
    input: {},
    lose: (rig) => rig.cards("2S AS 3S KS"),
    win: (rig) => rig.cards("AS 2S KS 3S"),
  },
];

const lastRound = async (player, game) =>
  (await player.call("GET /v1/players/{id}/saucer")).last[game];

describe.each(GAMES)("$game", ({ game, input, lose, win }) => {
  const runBack = async (player) =>
    player.post(`${game}/replays`, { round: (await lastRound(player, game)).round });

  test("counts a chain through wins, losses and other games, until a fresh wager", async () => {
    const { ann, rig } = await openCookieHall({ ann: 5000 });
    const unlocked = [];
    for (const length of [4, 5]) {
      lose(rig);
      await ann.post(game, { wager: 20, ...input });
      for (let chain = 1; chain <= length; chain++) {
        await ann.post(
          game === "slots" ? "roulette" : "slots",
          game === "slots" ? { wager: 10, bet: "red" } : { wager: 10 },
        );
        (chain % 2 ? win : lose)(rig);
        unlocked.push((await runBack(ann)).unlocked.includes(`one_more_${game}`));
        expect(await lastRound(ann, game)).toMatchObject({ chain, wager: 20, ...input });
      }
    }
    expect(unlocked).toEqual([...Array(8).fill(false), true]);
  });

  test("runs a round back once", async () => {
    const { ann, rig } = await openCookieHall({ ann: 100 });
    expect(await codeOf(ann.post(`${game}/replays`, { round: 0 }))).toBe("nothing_to_run_back");
    lose(rig);
    const { round } = (await ann.post(game, { wager: 10, ...input })).result;
    lose(rig);
    const codes = await Promise.all(
      [1, 2].map(() => codeOf(ann.post(`${game}/replays`, { round }))),
    );
    expect([codes, await ann.cookies()]).toEqual([["ok", "stale_turn"], 80]);
  });

  test("knows an All-In that is run back, though a gift came between", async () => {
    const { ann, bob, rig } = await openCookieHall({ ann: 100, bob: 500 });
    lose(rig);
    expect((await ann.post(game, { wager: 100, ...input })).unlocked).toContain("all_in");
    expect(await codeOf(runBack(ann))).toBe("insufficient_funds");
    await bob.give("ann", 300);
    lose(rig);
    expect((await runBack(ann)).unlocked).toEqual(
      expect.arrayContaining(["all_day", "first_all_day"]),
    );

    lose(rig);
    await bob.post(game, { wager: 100, ...input });
    lose(rig);
    expect((await runBack(bob)).unlocked).not.toContain("all_day");
    expect(await lastRound(bob, game)).toMatchObject({ allIn: true, balance: 100 });
  });

  test.each(["50", "All-In", "Run It Back"])(
    "acts once on a double press of %s, and not for another player",
    async (label) => {
      const { hall, ann, bob, rig } = await openCookieHall({ ann: 500, bob: 500 });
      lose(rig);
      const { command } = buttonOf(await ann.chat(`.${game} 10 ${input.bet ?? ""}`), label);
      const foreign = await bob.call("POST /v1/players/{id}/chat", { text: command, owner: "ann" });
      expect(foreign).toMatchObject({ private: true, refusal: { code: "not_your_menu" } });
      win(rig);
      const screens = await Promise.all([ann.chat(command), ann.chat(command)]);
      expect(screens.map(({ refusal }) => refusal?.code).sort()).toEqual(["stale_turn", undefined]);
      expect([(await ann.read()).stats.saucer_rounds, await bob.cookies()]).toEqual([2, 500]);
      await hall.expectCleanAudit();
    },
  );

  test("names the largest wager that a nearly empty vault can cover", async () => {
    const vaultLimit = { wagerPercent: 0, winPercent: 0 };
    const settings = { cookies: { vaultOpening: 1500 }, saucer: { vaultLimit } };
    const { hall, ann, rig } = await openCookieHall({ ann: 5000 }, { settings });
    const maxWager = { slots: 15, roulette: 1500, blackjack: 750 }[game];
    for (const wager of [5000, maxWager + 1]) {
      await expect(ann.post(game, { wager, ...input })).rejects.toMatchObject({
        code: "vault_too_low",
        params: { maxWager },
      });
    }
    expect(await ann.cookies()).toBe(5000);
    if (game === "slots") rig.reels("diamond diamond diamond");
    else win(rig);
    expect((await ann.post(game, { wager: maxWager, ...input })).result.payout).toBeGreaterThan(
      maxWager,
    );
    await hall.expectCleanAudit();
  });

  test.each(["en", "fa"])("has buttons that all lead somewhere, in %s", async (locale) => {
    const { ann } = await openCookieHall({ ann: 2000 });
    const menu = await ann.chat(`.${game} ${input.bet ?? ""}`, { locale });
    for (const { command, ask } of menu.buttons
      .flat()
      .filter(({ disabled }) => !disabled)
      .reverse()) {
      const { refusal } = await ann.chat(ask ? `${command} 1.5k` : command, { locale });
      expect([undefined, "stale_turn", "invalid_wager"]).toContain(refusal?.code);
    }
    expect((await ann.call("GET /v1/players/{id}/saucer")).last[game].allIn).toBe(true);
  });
});

test("an All-In push, a gift, then Run It Back still counts", async () => {
  const { ann, bob, rig } = await openCookieHall({ ann: 100, bob: 1 });
  rig.cards("TS TD 9S 9D");
  const push = await ann.move((await ann.post("blackjack", { wager: 100 })).result, "stand");
  await bob.give("ann", 1);
  rig.cards("TS TD 9S 9D");
  const { result } = await ann.post("blackjack/replays", { round: push.result.round });
  expect(await lastRound(ann, "blackjack")).toMatchObject({
    balance: 101,
    allIn: false,
    replays: push.result.round,
  });
  expect((await ann.move(result, "stand")).unlocked).toContain("all_day");
});

describe("typed wagers", () => {
  test.each([
    [".roulette 500 red", 500],
    [".roulette red 1,000", 1000],
    ["/Roulette  RED 2.5k", 2500],
    [".roulette half 0", 2000],
    [".roulette zero all", 4000],
    [".رولت قرمز ۵۰۰", 500],
    [".saucer bet roulette 0 even 1k", 1000],
  ])("%s wagers %i", async (text, wager) => {
    const { ann } = await openCookieHall({ ann: 4000 });
    await ann.chat(text);
    expect((await lastRound(ann, "roulette")).wager).toBe(wager);
  });

  test.each([
    [".slots -5", "invalid_amount"],
    [".slots 2k50", "invalid_amount"],
    [".slots 9", "invalid_wager"],
    [".slots 5k", "insufficient_funds"],
    [".roulette red 1.2.3", "invalid_amount"],
    [".roulette 100 blue", "unknown_choice"],
    [".roulette 100 37", "unknown_choice"],
    [".roulette 100 -5", "unknown_choice"],
    [".roulette 100 1.7", "unknown_choice"],
    [".saucer bet slots 0 1 000", "invalid_amount"],
    [".saucer bet slots 0 1 500", "unknown_choice"],
    [".hit", "no_open_hand"],
  ])("%s is refused as %s", async (text, code) => {
    const { ann } = await openCookieHall({ ann: 4000 });
    expect((await ann.chat(text)).refusal.code).toBe(code);
    expect(await ann.cookies()).toBe(4000);
  });

  test("a result states the new balance", async () => {
    const { ann, rig } = await openCookieHall({ ann: 80 });
    rig.pocket(1);
    expect((await ann.chat(".roulette all red")).text).toContain(
      "You win 80! You have 160 cookies.",
    );
    expect((await ann.chat(".cookies balance")).text).toContain("160");
    expect((await ann.chat(".saucer")).footer).toContain("play money");
  });
});

describe("races", () => {
  test("of two spends of one balance, one happens", async () => {
    const { ann, bob, rig } = await openCookieHall({ ann: 100, bob: 0 });
    rig.reels("lemon cherry star");
    const codes = await Promise.all(
      [ann.post("slots", { wager: 100 }), ann.give("bob", 100)].map(codeOf),
    );
    expect(codes).toEqual(["ok", "insufficient_funds"]);
    expect([await ann.cookies(), await bob.cookies()]).toEqual([0, 0]);
  });

  test("of two triplets in one batch, one takes the badge, and reveals it", async () => {
    const { hall, ann, bob, rig } = await openCookieHall({ ann: 100, bob: 100 });
    const listed = async () => JSON.stringify(await ann.call("GET /v1/badges"));
    expect(await listed()).not.toContain("first_three_lemons");
    rig.reels("lemon lemon lemon lemon lemon lemon");
    const replies = await Promise.all(
      [ann, bob].map((player) => player.post("slots", { wager: 10 })),
    );
    expect(replies.map(({ result }) => result.payout)).toEqual([40, 40]);
    expect(replies.filter(({ unlocked }) => unlocked.includes("first_three_lemons"))).toHaveLength(
      1,
    );
    expect(await listed()).toContain("first_three_lemons");
    await hall.expectCleanAudit();
  });

  test("fifty players wager at once, and each reply is true", async () => {
    const ids = Array.from({ length: 50 }, (_, index) => `p${index}`);
    const table = await openCookieHall(Object.fromEntries(ids.map((id) => [id, 1000])));
    const gains = await Promise.all(
      ids.map(async (id) => {
        const replies = await Promise.all(
          Array.from({ length: 10 }, () => table[id].post("slots", { wager: 100 })),
        );
        return replies.reduce((sum, { result }) => sum + result.payout - result.wager, 0);
      }),
    );
    expect(await Promise.all(ids.map((id) => table[id].cookies()))).toEqual(
      gains.map((gain) => 1000 + gain),
    );
    expect((await table.vault()).balance).toBe(1_000_000 - gains.reduce((a, b) => a + b));
    await table.hall.expectCleanAudit();
  });
});

test("no mix of wagers, gifts, thefts and heists makes or loses a cookie", async () => {
  const ids = ["ann", "bob", "cy"];
  const wager = fc.integer({ min: 1, max: 2500 });
  const post = (path, input) => fc.record(input).map((body) => (player) => player.post(path, body));
  const action = fc.oneof(
    post("slots", { wager: fc.integer({ min: 1, max: 150 }) }),
    post("roulette", { wager, bet: fc.constantFrom("red", "even", "zero") }),
    post("blackjack", { wager }),
    post("transfers", {
      to: fc.constantFrom(...ids),
      currency: fc.constant("cookies"),
      amount: wager,
    }),
    post("thefts", { target: fc.constantFrom(...ids) }),
    post("heists", { approach: fc.constantFrom("sneak", "hack", "smash") }),
    fc
      .constantFrom("hit", "stand", "double", "again", "slots all")
      .map((text) => (player) => player.chat(text)),
  );
  const burst = fc.array(fc.tuple(fc.constantFrom(...ids), action), { minLength: 1, maxLength: 8 });
  const property = fc.asyncProperty(
    fc.nat(),
    fc.array(burst, { minLength: 12, maxLength: 12 }),
    async (seed, bursts) => {
      const settings = { cookies: { vaultOpening: 9000 } };
      const table = await openCookieHall({ ann: 3000, bob: 3000, cy: 3000 }, { seed, settings });
      for (const steps of bursts) {
        await Promise.all(steps.map(([id, act]) => codeOf(act(table[id]))));
        table.hall.clock.advance(HOUR * 0.6);
        await table.hall.engine.fireTimers();
        const { balance, free } = await table.vault();
        const purses = await Promise.all(ids.map((id) => table[id].cookies()));
        expect(purses.reduce((a, b) => a + b, balance)).toBe(18_000);
        expect(free).toBeGreaterThanOrEqual(0);
        await table.hall.expectCleanAudit();
      }
      expect(table.hall.errors).toEqual([]);
      await table.hall.close();
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 8 });
});

test("the largest wager is the last that the vault covers", () => {
  const property = fc.property(fc.integer({ min: 1, max: 99 }), fc.maxSafeNat(), (times, free) => {
    expect(largestWager((wager) => wager * times, free, 10 ** 15)).toBe(
      Math.min(Number(BigInt(free) / BigInt(times)), 10 ** 15),
    );
  });
  fc.assert(property, { seed: 1 });
});

test("the audit sees an open hand whose reserve is gone", async () => {
  const { hall, ann, rig } = await openCookieHall({ ann: 100 });
  rig.cards("TS TD 9S 9D");
  await ann.post("blackjack", { wager: 100 });
  const run = async (ctx) => (await setHold(ctx, "blackjack", 0, "ann"), {});
  await hall.call(
    command({ name: "spoil", access: "system", input: Nothing, result: Nothing, run }),
    {},
  );
  expect((await hall.engine.audit("default")).problems).toEqual([
    { code: "blackjack", detail: "ann's round could pay 300; the vault keeps 0." },
  ]);
});

test("over HTTP, refusals have their statuses, and a repeat under one key plays once", async () => {
  const { hall, ann } = await openCookieHall({ ann: 50_000 }, { open: openServer });
  const post = (path, body, key) => hall.send(`POST /v1/players/ann/${path}`, { body, key });
  expect(await post("slots", { wager: 9 })).toMatchObject({
    status: 400,
    body: { code: "invalid_wager" },
  });
  expect(await post("slots", { wager: 50_000 })).toMatchObject({
    status: 409,
    body: { code: "vault_too_low", maxWager: 2020 },
  });
  expect((await post("roulette", { wager: 10, bet: "blue" })).status).toBe(400);
  expect((await post("blackjack/none", { action: "hit", turn: 1 })).status).toBe(404);
  const [first, second] = await Promise.all([1, 2].map(() => post("slots", { wager: 10 }, "once")));
  expect(second.body).toEqual(first.body);
  expect((await ann.read()).stats.slots_rounds).toBe(1);
});

test("a game from outside gets the hub, the menu, Run It Back, stats and achievements", async () => {
  const words = { "command.flip": "Flip a cookie", "flip.pitch": "Chips up wins." };
  const flip = defineGame({
    id: "flip",
    name: { en: "Flip", fa: "شیر یا خط" },
    icon: "coinflip",
    emoji: "🪙",
    round: { en: "Flip", fa: "پرتاب" },
    featIcons: { wins: "coins", losses: "two-coins", chain: "recycle" },
    strings: { en: words, fa: words },
    operations: [],
    input: Wager,
    result: Played,
    risk: (_ctx, { wager }) => wager,
    async play(ctx, facts) {
      await settleRound(ctx, "flip", facts, { payout: 0, shown: "down" });
      return { ...facts, payout: 0 };
    },
    show: () => ({ text: "Chips down." }),
    odds: () => ({ text: "Poor." }),
  });
  const { hall, ann } = await openCookieHall({ ann: 100 }, { features: [flip] });
  let screen = await ann.chat(".saucer");
  for (const label of ["🪙 Flip", "10", ...Array(5).fill("Run It Back")]) {
    screen = await ann.chat(buttonOf(screen, label).command);
  }
  expect(screen.text).toBe("Chips down.\nYou lose 10. You have 40 cookies.");
  expect(screen.fields.at(-1).value).toContain("One More Flip: Flip");
  expect((await ann.chat(".cookies profile flip")).fields[0]).toMatchObject({ value: "6" });
  await hall.expectCleanAudit();
});
