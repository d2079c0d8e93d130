import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { command, defineFeature, Nothing, query, z } from "guildhall/sdk";
import { browserTest, expectText, openAsGuest, openPage } from "../support/browser.ts";
import { openServer } from "../support/hall.ts";
import { goTo } from "../support/navigation.ts";

/** Writes a plugin's folder, and gives the address of the first file. */
function write(files) {
  const folder = mkdtempSync(join(tmpdir(), "guildhall-pages-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return pathToFileURL(join(folder, Object.keys(files)[0]));
}

const PAGE = `
import { useState } from "react";
import { Link } from "wouter";
import { Button, defineStrings, defineWeb, html, useCommand, useRead, useStrings } from "guildhall/web";

const strings = defineStrings({ en: { dig: "Dig", holes: "Holes: {holes}" } });

function Digging() {
  const t = useStrings(strings);
  const [name] = useState("<b>Spade</b>");
  const { data } = useRead("GET /v1/players/{id}/holes", {});
  const dig = useCommand("POST /v1/players/{id}/holes", { stale: ["GET /v1/players/{id}/holes"] });
  return html\`
    <p className="dig-site">\${name} \${data && t.say("holes", data)}</p>
    <\${Button} pending=\${dig.pending} onClick=\${() => dig.send({})}>\${t.say("dig")}<//>
    <\${Link} href="/">Leave<//>
  \`;
}

export default defineWeb({
  styles: [new URL("./style.css", import.meta.url)],
  pages: [
    { path: "/digging/rules", title: "Rules", public: true, Component: () => "Dig gently." },
    { path: "/digging/:site?", title: "Digging", icon: "spade", Component: Digging },
  ],
  home: { href: "/digging", tile: { color: "#c90", text: "Dig for nothing." } },
});`;

function digging() {
  let holes = 0;
  const fields = {
    summary: "Holes.",
    access: "self",
    input: Nothing,
    result: z.object({ holes: z.int() }),
  };
  return defineFeature({
    id: "digging",
    web: write({ "web/index.js": PAGE, "web/style.css": ".dig-site { color: rgb(1, 200, 3) }" }),
    operations: [
      query({
        ...fields,
        name: "read_holes",
        route: "GET /v1/players/{id}/holes",
        run: async () => ({ holes }),
      }),
      command({
        ...fields,
        name: "dig",
        route: "POST /v1/players/{id}/holes",
        run: async () => ({ holes: ++holes }),
      }),
    ],
  });
}

const titlesIn = (page) => page.locator(".nav a.nav-item > span:not(.icon)").allTextContents();

browserTest(
  "a plugin's page opens from a deep link, styled, and calls its own routes",
  async () => {
    const server = await openServer({ features: [digging()] });
    const { page } = await openAsGuest(server, { path: "/digging/north" });
    const site = page.locator(".dig-site");
    await expectText(site, "<b>Spade</b> Holes: 0");
    expect(await site.evaluate((p) => getComputedStyle(p).color)).toBe("rgb(1, 200, 3)");
    await page.getByRole("button", { name: "Dig" }).click();
    await expectText(site, "Holes: 1");
    expect((await titlesIn(page)).join()).toMatch(/^Home,.*,Strike,Digging,Shop,.*,Settings$/);
    await page.getByRole("link", { name: "Leave" }).click();
    await page.getByRole("link", { name: "Dig for nothing." }).waitFor();

    const persian = await openAsGuest(server, { name: "Bob", path: "/digging", locale: "fa-IR" });
    await expectText(persian.page.locator(".dig-site"), "Holes: 1");
    await expectText(
      (await openPage(server, { path: "/digging/rules" })).locator("main"),
      "gently",
    );
  },
);

browserTest("a realm that does not run a plugin does not load it", async () => {
  const features = [{ ...digging(), optional: true }];
  const server = await openServer({ features, content: { features: ["currencies"] } });
  const { page } = await openAsGuest(server, { path: "/digging" });
  await page.getByText("No such room").waitFor();
  const fetched = await page.evaluate(() =>
    performance
      .getEntries()
      .map(({ name }) => name)
      .join(),
  );
  expect(fetched).not.toContain("/plugins/");
});

const FOURTH_GAME = `
import { defineWeb, toast } from "guildhall/web";
toast("The pond is open");
export default defineWeb({ home: { card: { title: "Pond", icon: "spade", color: "#c90", stats: {} } } });`;

browserTest(
  "a fourth game's card leaves no gap on Home, and a toast may be plain text",
  async () => {
    const features = [defineFeature({ id: "pond", web: write({ "web/index.js": FOURTH_GAME }) })];
    const { page } = await openAsGuest(await openServer({ features }));
    await expectText(page.locator(".toasts"), "The pond is open");
    const card = await page.locator(".game", { hasText: "Pond" }).boundingBox();
    const row = await page.locator(".games").boundingBox();
    expect(card.x + card.width).toBeCloseTo(row.x + row.width, 0);
  },
);

const CRASHING = `
import { defineWeb } from "guildhall/web";
const crash = () => { throw new Error("planted"); };
export default defineWeb({
  pages: [{ path: "/crash", title: "Crash", icon: "spade", Component: crash }],
  home: { Steps: crash, card: { title: "Crash", icon: "spade", color: "#c90" } },
  Banner: crash,
  useNotices: crash,
});`;

browserTest("plugins that fail to load, hang or crash leave the app working", async () => {
  const features = Object.entries({
    garbled: "export default {{",
    shapeless: "export default 5",
    hanging: "await new Promise(() => {})",
    crashing: CRASHING,
  }).map(([id, code]) => defineFeature({ id, web: write({ "web/index.js": code }) }));
  const { page } = await openAsGuest(await openServer({ features }), {
    expectedErrors: /planted|feature (garbled|shapeless) did not load|undefined or null to object/,
  });
  await expectText(page.locator(".toasts"), "The pages of garbled could not be loaded.");
  await expectText(page.locator(".toasts"), "The pages of shapeless could not be loaded.");
  await goTo(page, "Crash");
  await page.locator("main").getByRole("button", { name: "Try again" }).waitFor();
  await goTo(page, "Home");
  await page.getByRole("button", { name: "Claim" }).click();
  await expectText(page.locator(".purses"), "1,500");
});

test("only a page's own files are served, and scripts are allowed by hash", async () => {
  const served = ["web/index.js", "web/art/a b.svg", "web/style.css"];
  const kept = ["server.js", "web/.env", "web/.git/a.js", "web/a.ts", "web/node_modules/a.js"];
  const web = write(Object.fromEntries([...served, ...kept].map((name) => [name, "//"])));
  symlinkSync(new URL("../server.js", web), new URL("link.js", web));
  const loose = write({ "page.js": "//", "server.js": "//" });
  const { url } = await openServer({
    features: [defineFeature({ id: "tidy", web }), defineFeature({ id: "loose", web: loose })],
  });
  const statusOf = async (path) => (await fetch(`${url}/plugins/${path}`)).status;

  for (const name of served) expect(await statusOf(name.replace("web", "tidy")), name).toBe(200);
  expect(await statusOf("loose/page.js")).toBe(200);
  const refused = [...kept.slice(1), "web/..%2Fserver.js", "web/link.js", "loose/server.js"];
  for (const name of refused) expect(await statusOf(name.replace("web", "tidy")), name).toBe(404);
  const policy = (await fetch(url)).headers.get("content-security-policy");
  expect(policy).toMatch(/script-src 'self' 'sha256-[\w+/=]+'$/);
});

test("a missing page module is refused at the start, by the feature's name", async () => {
  const web = new URL("index.js", write({ "web/other.js": "" }));
  await expect(openServer({ features: [defineFeature({ id: "digging", web })] })).rejects.toThrow(
    /The feature digging names .*index\.js as its pages, and there is no such file/,
  );
});

browserTest("a maker's slots named weapon and stickers are in the shop", async () => {
  const item = (name, slot) => ({ name, slot, price: { coins: 10 } });
  const content = {
    slots: { weapon: { name: "Blasters" }, stickers: { name: "Decals" } },
    items: { ray_gun: item("Ray gun", "weapon"), flames: item("Flames", "stickers") },
  };
  const { page } = await openAsGuest(await openServer({ content }), { path: "/shop/weapon" });
  await expectText(page.locator("main"), "Ray gun");
  await page.getByRole("tab", { name: "Decals" }).click();
  await expectText(page.locator("main"), "Flames");
});
