// Runs a table of actions in Chromium, each under every kind of trouble.
//
// An action has a `route`, and a `stage(server, player)` that prepares the server and gives:
//   path         the page
//   token        the credential to use, if not one of `player`; null for a visitor
//   ready(page)  fills any form, and gives the button that sends
//   count()      how often the action has taken effect
//   shows        the text that tells its outcome, or a function from the server's first reply to it
//   check(page, reply)  any more that must be true afterwards
// An action is `keyless` if it sends no lasting idempotency key, and `oneTab` if a second tab would
// ask for something else.
import { setTimeout as pause } from "node:timers/promises";
import { expect } from "vitest";
import { hold, openPage } from "../../support/browser.ts";
import { openNetwork } from "../../support/network.ts";
import { newPlayer } from "./controls.ts";

const TOKEN = "guildhall.token.default";
const LATE_MS = 1000;
/** Two tabs cost the most, and all actions share one mechanism for them, so long tables are sampled. */
const TWO_TABS_EVERY = process.env.GUILDHALL_TEST_EVERY_ACTION ? 1 : 5;

const sent = (network, count) =>
  expect.poll(() => network.seen.length).toBeGreaterThanOrEqual(count);

const TROUBLES = {
  "a late reply, a second press, a dropped reply and a retry": {
    tabs: 1,
    async run(network, route, [page], [control]) {
      await network.begin("slow", route);
      await control.click();
      await sent(network, 1);
      await Promise.all([control.click({ force: true }), pause(LATE_MS)]);
      expect(network.seen).toHaveLength(1);

      await network.cut();
      await page.getByText("can’t be reached").filter({ visible: true }).first().waitFor();
      network.mend();
      const before = network.seen.length;
      await control.click();
      await sent(network, before + 1);
    },
  },
  "two tabs": {
    tabs: 2,
    async run(network, route, [, other], controls, { keyless }) {
      await network.begin("slow", route);
      await controls[0].click();
      await sent(network, 1);
      const hasKey = (key) => Object.keys(localStorage).some((name) => name.endsWith(key));
      if (!keyless) await other.waitForFunction(hasKey, network.seen[0].key, { polling: 20 });
      await controls[1].click();
      await sent(network, 2);
    },
  },
};

/** Changes player and page without loading the app anew, which would take most of the time. */
async function switchTo(pages, { url }, token, path) {
  const [first] = pages;
  // A checkout leaves for the provider's page.
  for (const page of pages) if (!page.url().startsWith(url)) await page.goto("/");
  const leave = () => {
    localStorage.clear();
    dispatchEvent(new Event("storage"));
    history.replaceState(null, "", "/");
    for (const dismiss of document.querySelectorAll(".toast button")) dismiss.click();
  };
  for (const page of pages) await page.evaluate(leave);
  for (const page of pages) {
    await page.locator(".welcome").waitFor();
    await page.evaluate((to) => history.replaceState(null, "", to), path);
  }
  if (!token) return;
  await first.evaluate(
    ([name, value]) => {
      localStorage.setItem(name, value);
      dispatchEvent(new Event("storage"));
    },
    [TOKEN, token],
  );
}

export const tokenOf = (page) => page.evaluate((name) => localStorage.getItem(name), TOKEN);

async function expectTrueBalances(server, page) {
  const purses = page.locator(".purses");
  if ((await purses.count()) === 0) return;
  const isTrue = async () => {
    const { balances } = await server.client(await tokenOf(page)).call("GET /v1/players/{id}", {});
    const shown = await purses.innerText();
    return ["coins", "cookies"].every((id) => shown.includes(balances[id].toLocaleString("en")));
  };
  await expect.poll(isTrue, { message: "the purses show the server's balances" }).toBe(true);
}

async function runAction({ server, network, pages }, trouble, action) {
  const player = await newPlayer(server, action.playerId?.());
  const scene = await action.stage(server, player);
  const { token } = await server.call("POST /v1/players/{id}/tokens", {}, { player: player.id });
  await switchTo(pages, server, "token" in scene ? scene.token : token, scene.path);
  const controls = await Promise.all(pages.map((page) => scene.ready(page)));
  for (const control of controls) await control.waitFor();
  const before = await scene.count();

  try {
    await trouble.run(network, action.route, pages, controls, action);
  } finally {
    await network.end();
  }
  const [{ reply }] = network.seen;
  const text = typeof scene.shows === "function" ? scene.shows(reply) : scene.shows;
  for (const page of pages) {
    await page.getByText(text).filter({ visible: true }).first().waitFor();
    await expect.poll(() => page.locator(".unanswered").count()).toBe(0);
    await scene.check?.(page, reply);
    await expectTrueBalances(server, page);
  }
  expect((await scene.count()) - before).toBe(1);
  if (!action.keyless) expect(new Set(network.seen.map(({ key }) => key)).size).toBe(1);
}

/** Each trouble has a server and a browser profile of its own, so their waits overlap. */
export async function runActions(actions, open, { isLong = false } = {}) {
  const failures = [];
  const lanes = Object.entries(TROUBLES).map(async ([label, trouble]) => {
    const server = await open();
    const pages = [await openPage(server, { standIns: server.standIns })];
    const context = pages[0].context();
    if (trouble.tabs > 1) {
      pages.push(await context.newPage());
      await pages[1].goto("/");
    }
    for (const page of pages) await hold(page, "toasts");
    const lane = { server, pages, network: await openNetwork(context) };
    for (const [index, [name, action]] of Object.entries(actions).entries()) {
      const isLeftOut = action.oneTab || (isLong && index % TWO_TABS_EVERY > 0);
      if (isLeftOut && trouble.tabs > 1) continue;
      await runAction(lane, trouble, action).catch((error) =>
        failures.push(`${name}, with ${label}: ${error.message}`),
      );
    }
    await server.expectCleanAudit();
  });
  await Promise.all(lanes);
  expect(failures).toEqual([]);
}
