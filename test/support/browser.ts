import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { chromium } from "playwright-core";
import { expect, inject, onTestFinished, test } from "vitest";

const { chromium: whole, headlessShell = whole } = inject("services");
const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

export const PHONE = { width: 360, height: 740 };
export const DESKTOP = { width: 1360, height: 860 };

const withChromium = test.skipIf(!whole);

/**
 * A test that is skipped where there is no Chromium. It drives the build in dist/web. Chromium has
 * races of its own, so in CI a test that fails is reported and tried once more. The tables of
 * `browserTest.for`, which hold that each action takes effect once, get no second try.
 */
export function browserTest(name, run, timeout) {
  const retry = process.env.CI ? 1 : 0;
  withChromium(name, { retry, ...(timeout && { timeout }) }, (context) => {
    const { retryCount, errors } = context.task.result;
    if (retryCount > 0) console.warn(`\n!!! SECOND TRY: ${name}\n${errors[0].stack}\n`);
    return run(context);
  });
}
browserTest.for = (cases) => withChromium.for(cases);

const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  // On two cores, more processes and optimising compilers cost a short-lived page more than they give.
  "--disable-software-rasterizer",
  "--in-process-gpu",
  "--enable-features=NetworkServiceInProcess2",
  "--js-flags=--max-opt=1",
];

/** By program. A browser serves all of a worker's files, and ends with it. */
const launching = {};

/** Chromium logs every refusal and lost connection, which are the app's to explain. */
function isExpected(message) {
  const { url } = message.location();
  const text = message.text();
  if (/ERR_(INTERNET_DISCONNECTED|CONNECTION_\w+|FAILED)|^WebSocket connection/.test(text)) {
    return true;
  }
  return /status of 4\d\d/.test(text) && /\/v1\/(?!icons\/)/.test(url);
}

/**
 * A test presses faster than a person does, and means every press. The app drops a quick second
 * press unless there was input in between, so this reports some before each.
 */
const MEAN_EVERY_PRESS = `for (const type of ["mousedown", "click"])
  addEventListener(type, () => dispatchEvent(new Event("input")), { capture: true })`;

/**
 * With no graphics card, pixels and sound cost more than all else that a page does. A transparent
 * page is still laid out, read and pressed as ever, and an offline context takes tunes unplayed.
 */
const SPARE_PIXELS_AND_SOUND = `{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(\`:root, dialog, ::backdrop, :popover-open { opacity: 0 !important }
    :root, body { background: none !important }\`);
  document.adoptedStyleSheets = [sheet];
  window.AudioContext = OfflineAudioContext.bind(null, 1, 1, 44100);
}`;

/** Playwright's `storageState` would open a page of its own for this, in one more process. */
const signInOnce = (origin, name, token) => `
  if (location.origin === "${origin}" && !localStorage.getItem("test.signed-in")) {
    localStorage.setItem("test.signed-in", "yes");
    localStorage.setItem("${name}", "${token}");
  }`;

/**
 * Opens a page of `openServer`'s app in a browser profile of its own, signed in if there is a
 * `token`. Other options go to Playwright's `newContext`. The test fails if the page logs an
 * error, or asks for anything of a host other than those of the `standIns`. With `strayPresses`,
 * the app drops a quick second press, as it does for a player. `expectedErrors` matches the logged
 * errors that a test causes on purpose. A screenshot needs a page that is `painted`.
 */
export async function openPage(
  server,
  {
    path = "/",
    token,
    standIns = [],
    strayPresses = false,
    painted = false,
    expectedErrors,
    ...options
  } = {},
) {
  // The headless shell is much lighter, but shows no notifications.
  const executablePath = options.permissions?.includes("notifications") ? whole : headlessShell;
  const browser = await (launching[executablePath] ??= chromium.launch({
    executablePath,
    args: FLAGS,
  }));
  const address = new URL(path, server.url);
  const name = `guildhall.token.${address.searchParams.get("realm") ?? "default"}`;
  const context = await browser.newContext({
    baseURL: server.url,
    viewport: DESKTOP,
    locale: "en-US",
    reducedMotion: "reduce",
    serviceWorkers: "block",
    ...options,
  });
  context.setDefaultTimeout(20_000);
  if (token) await context.addInitScript(signInOnce(address.origin, name, token));
  if (!strayPresses) await context.addInitScript(MEAN_EVERY_PRESS);
  if (!painted) await context.addInitScript(SPARE_PIXELS_AND_SOUND);

  const hosts = [server, ...standIns].map(({ url }) => new URL(url).host);
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("console", (message) => {
    if (message.type() !== "error" || isExpected(message)) return;
    if (expectedErrors?.test(message.text())) return;
    faults.push(`${message.text()} (${message.location().url})`);
  });
  context.on("request", (request) => {
    const { protocol, host } = new URL(request.url());
    if (protocol.startsWith("http") && !hosts.includes(host)) faults.push(`Asked ${host}`);
  });
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });

  const page = await context.newPage();
  await page.goto(path);
  return page;
}

/** The same as a new guest. `player` is that guest in the engine, as `hall.as` gives it. */
export async function openAsGuest(server, { name = "Ann", ...options } = {}) {
  const { token, player } = await server.guest(name);
  const page = await openPage(server, { token, ...options });
  await page.locator(".purses").waitFor();
  return { page, token, player: server.as(player.id) };
}

/** How long the app shows each of these, or each turn of a fight, in milliseconds. */
const LIFETIMES = { toasts: [4000, 6000], stickers: [3000], fights: [520] };

/** Keeps one of the things that pass by themselves on screen, however slow the test is to look. */
export async function hold(page, what) {
  function dropTimers(lengths) {
    const set = setTimeout;
    globalThis.setTimeout = (run, wait, ...rest) =>
      lengths.includes(wait) ? 0 : set(run, wait, ...rest);
  }
  await page.addInitScript(dropTimers, LIFETIMES[what]);
  await page.evaluate(dropTimers, LIFETIMES[what]);
}

/** Waits until an element's text includes `text`. */
export const expectText = (locator, text) => expect.poll(() => locator.innerText()).toContain(text);

export async function expectAccessible(page) {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(AXE);
  // Contrast can be judged only on a page that is not transparent.
  const violations = await page.evaluate(`(async () => {
    const sheets = document.adoptedStyleSheets.splice(0);
    const { violations } = await axe.run({ resultTypes: ["violations"] });
    document.adoptedStyleSheets = sheets;
    return violations;
  })()`);
  const serious = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect(serious).toEqual([]);
}

export async function expectNoSidewaysScroll(page) {
  const width = await page.evaluate("document.documentElement.scrollWidth");
  expect(width).toBeLessThanOrEqual(page.viewportSize().width);
}
