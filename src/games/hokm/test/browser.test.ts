import { expect } from "vitest";
import { browserTest, expectAccessible, hold } from "../../../../test/support/browser.ts";
import { expectNoSidewaysScroll, expectText } from "../../../../test/support/browser.ts";
import { openAsGuest, openPage, PHONE } from "../../../../test/support/browser.ts";
import { openServer } from "../../../../test/support/hall.ts";
import { handOf, playInPage, QUICK, reachFirstTurn } from "../../../../test/support/hokm-page.ts";
import { MATCH } from "./table.ts";

const LOBBY = "GET /v1/players/{id}/hokm";
const button = (page, name) => page.getByRole("button", { name, exact: true });
const sit = (server, options) =>
  openAsGuest(server, { path: "/hokm", viewport: PHONE, ...options });
const tableOf = async ({ player }) => (await player.call(LOBBY)).table;

async function expectFitsAndReads(page) {
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
}

browserTest(
  "four players finish a ranked match through a reload and a restart, and are paid once",
  async () => {
    const first = await openServer({ content: QUICK });
    const people = [];
    for (const name of ["Ann", "Bob", "Cy", "Di"]) people.push(await sit(first, { name }));
    for (const { page } of people) await button(page, "Play in the Starter League").click();
    for (const person of people) {
      await person.page.locator(".hokm-table").waitFor({ state: "attached" });
      person.seat = (await tableOf(person)).seat;
    }
    const playAll = (untilTurn) =>
      Promise.all(
        people.map(({ page, seat }) => playInPage(page, { untilTurn, meek: seat % 2 === 1 })),
      );

    await playAll(12);
    const [{ page: reloaded }] = people;
    await reloaded.reload();
    await expect.poll(() => handOf(reloaded)).toEqual((await tableOf(people[0])).match.hand);

    await playAll(23);
    await first.stop();
    await first.close();
    const { database, clock, url } = first;
    const server = await openServer({
      database,
      clock,
      seed: 2,
      content: QUICK,
      server: { port: Number(new URL(url).port) },
    });

    await playAll();

    for (const person of people) {
      const player = server.as(person.player.id);
      const { reward, seats } = await tableOf({ player });
      expect(seats.map(({ bot }) => bot)).toEqual([false, false, false, false]);
      const { balances, stats, xp } = await player.read();
      expect([balances.coins, xp, stats.hokm_games, stats.hokm_rating]).toEqual([
        1000 + reward.coins,
        reward.xp,
        1,
        reward.won ? 1016 : 984,
      ]);
      const reasons = (await player.call("GET /v1/players/{id}/ledger")).data.map(
        ({ reason }) => reason,
      );
      expect(reasons.filter((reason) => /^hokm_(stake|winnings)/.test(reason))).toHaveLength(
        reward.won ? 2 : 1,
      );
      const dialog = person.page.getByRole("dialog", {
        name: reward.won ? "You won!" : "You lost",
      });
      await expectText(dialog.locator(".hokm-coins"), Math.abs(reward.coins).toLocaleString("en"));
      await expectText(dialog, `+${reward.xp} XP`);
    }
    await server.expectCleanAudit();
  },
  240_000,
);

browserTest("a lone Persian player gets bots, and can tap each of 13 cards at 360 px", async () => {
  const server = await openServer({ content: QUICK });
  const { page, player } = await sit(server, {
    locale: "fa-IR",
    viewport: { width: 360, height: 620 },
  });
  await expectText(page.getByRole("main"), "۵۱ آنلاین: ۱ نفر، ۵۰ ربات");
  expect(await button(page, "از سطح ۱۰").isDisabled()).toBe(true);
  await expectFitsAndReads(page);
  await button(page, "بازی در لیگ تازه‌کارها").click();
  await button(page, "خروج از صف").waitFor();
  server.clock.advance(9000);
  await server.engine.fireTimers();

  await reachFirstTurn(page);
  expect(await page.locator(".hokm-seat").getByText("ربات").count()).toBe(3);
  await expectFitsAndReads(page);
  const { seats, seat } = await tableOf({ player });
  const next = await page
    .getByRole("group", { name: seats[(seat + 1) % 4].name, exact: true })
    .boundingBox();
  expect(next.x).toBeGreaterThan(180);

  const cramped = await page.locator(".hokm-hand button").evaluateAll((cards) =>
    cards
      .filter((card) => {
        const { left, top } = card.getBoundingClientRect();
        const corners = [
          [2, 2],
          [42, 2],
          [2, 42],
          [42, 42],
        ];
        return corners.some(
          ([x, y]) => !card.contains(document.elementFromPoint(left + x, top + y)),
        );
      })
      .map(({ dataset }) => dataset.card),
  );
  expect(cramped).toEqual([]);

  await button(page, "تسلیم").click();
  await expectText(page.getByRole("dialog"), "کوت حساب می‌شوید");
  await page.getByRole("dialog").getByRole("button", { name: "تسلیم" }).click();
  await expectText(page.getByRole("dialog", { name: "باختید" }), "۱۰۰");
  await expectFitsAndReads(page);
  await button(page, "یک بازی دیگر").click();
  await button(page, "خروج از صف").click();
  await expectText(page.getByRole("main"), "ریتینگ ۹۸۴");
});

browserTest(
  "friends meet by a link, play by keyboard in their own cards, and vote to forfeit",
  async () => {
    const server = await openServer({ content: QUICK });
    const ann = await sit(server, { path: "/hokm/collection" });
    const { page } = ann;
    await ann.player.grant(500);
    await expectText(page.getByRole("button", { name: /Crimson Back/ }), "Win 25 matches");
    await page.getByRole("button", { name: /Midnight Back/ }).click();
    await page.getByRole("button", { name: /^Buy/ }).click();
    await button(page, "Equip").click();
    await button(page, "Done").click();
    await expectFitsAndReads(page);

    await page.getByRole("tab", { name: "Play" }).click();
    await button(page, "Open a table").click();
    const code = await page.locator(".hokm-code").innerText();
    const bob = await sit(server, { name: "Bob", path: `/hokm/join/${code}` });
    await button(page, "Bob, your team").click();
    await button(page, "Free seat, the other team").first().click();
    await bob.page.getByRole("button", { name: "Ann, the other team" }).waitFor();
    await expectFitsAndReads(page);
    await button(page, "Bob, the other team").click();
    await button(page, "Free seat, your team").click();
    await bob.page.getByRole("button", { name: "Ann, your team" }).waitFor();
    await button(page, "Start").click();

    const bobPlays = playInPage(bob.page, { untilTurn: 6 });
    await reachFirstTurn(page);
    await expectFitsAndReads(page);
    const { legal, hand } = (await tableOf(ann)).match;
    await page.locator(`[data-card="${legal[0]}"]`).focus();
    await page.keyboard.press("End");
    for (let at = hand.length - 1; hand[at] !== legal.at(-1); at--)
      await page.keyboard.press("ArrowLeft");
    await page.keyboard.press("Enter");
    await expect
      .poll(async () => (await tableOf(ann)).match.hand)
      .toEqual(hand.filter((card) => card !== legal.at(-1)));
    await bobPlays;
    const annsSeat = bob.page.getByRole("group", { name: "Ann" });
    expect(await annsSeat.locator("[data-item=back_midnight]").count()).toBeGreaterThan(0);

    for (const each of [ann, bob]) await hold(each.page, "stickers");
    await button(bob.page, "Phrases and stickers").click();
    await button(bob.page, "Good luck!").click();
    await page.getByRole("group", { name: "Bob" }).getByText("Good luck!").waitFor();
    await button(page, "Phrases and stickers").click();
    await button(page, "Hello!").click();
    await annsSeat.getByRole("img", { name: "Hello!" }).waitFor();

    for (const answer of ["Play on", "Forfeit"]) {
      await button(page, "Forfeit").click();
      await page.getByRole("dialog").getByRole("button", { name: "Forfeit" }).click();
      await bob.page.getByRole("alert").getByRole("button", { name: answer }).click();
      await page
        .getByText(answer === "Forfeit" ? "Your team forfeited." : "the match goes on")
        .waitFor();
    }
    await button(page, "Rematch").click();
    await button(bob.page, "Join the rematch").click();
    await button(page, "Bob, your team").waitFor();
    await button(page, "Leave the table").click();
    await page.getByRole("heading", { name: "Starter League" }).waitFor();
  },
);

browserTest(
  "on a phone, two players draw, a card is raised first, and the match is reviewed and shared",
  async () => {
    const server = await openServer({ content: QUICK });
    const { page, player } = await sit(server, { strayPresses: true });
    await player.call("POST /v1/players/{id}/hokm/tables", { mode: "computer", players: 2 });
    await reachFirstTurn(page);
    const handNow = async () => (await tableOf({ player })).match.hand;
    const playable = page.locator(".hokm-hand [aria-disabled=false]").last();

    const corner = { position: { x: 16, y: 16 } };
    await playable.click(corner);
    await expectText(page.locator(".hokm-own"), "Tap it again");
    expect(await handNow()).toHaveLength(13);
    await playable.click(corner);
    await expect.poll(handNow).toHaveLength(12);

    await button(page, "Table menu").click();
    await button(page, "One tap").click();
    await page.keyboard.press("Escape");
    await playable.click(corner);
    await expect.poll(handNow).toHaveLength(11);

    await playInPage(page, { untilTurn: 36 });
    const { id } = await tableOf({ player });
    await player.call("POST /v1/players/{id}/hokm/tables/{table}/forfeit", { table: id });
    await button(page, "Review").click();
    await page.getByRole("button", { name: "Review my play" }).click();
    await expect
      .poll(async () => (await player.call(`GET ${MATCH}`, { match: id })).review)
      .not.toBe("none");
    await server.engine.fireTimers();
    await expectText(page.locator(".hokm-review"), "The bot would have done the same");
    await expectFitsAndReads(page);

    const { result } = await player.call(`POST ${MATCH}/link`, { match: id });
    const visitor = await openPage(server, { path: result.path, viewport: PHONE });
    await visitor.getByRole("slider").fill("24");
    await expect.poll(() => visitor.locator(".hokm-open-seat > div > *").count()).toBe(26);
    await visitor.getByRole("button", { name: "Next" }).click();
    await expect.poll(() => visitor.locator(".hokm-open-seat > div > *").count()).toBe(25);
  },
);

browserTest("with no server the installed app plays on, and keeps its match", async () => {
  const server = await openServer();
  const { page } = await openAsGuest(server, { viewport: PHONE, serviceWorkers: "allow" });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await server.stop();
  await page.reload();
  await page.getByRole("link", { name: "Play Hokm offline" }).click();
  await button(page, "Deal").click();
  await reachFirstTurn(page);
  const hand = await handOf(page);
  await page.reload();
  await expect.poll(() => handOf(page)).toEqual(hand);

  await playInPage(page);
  await page.getByRole("dialog", { name: /^You (won|lost)/ }).waitFor();
  const score = await page.locator("dialog .hokm-scoreline").innerText();
  expect(Math.max(...score.match(/\d+/g))).toBeGreaterThanOrEqual(3);
});
