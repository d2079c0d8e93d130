import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { loadIcons } from "../../src/platform/icons/index.ts";

const sourcesOf = (pattern) =>
  ["src", "web/src"]
    .flatMap((root) => readdirSync(root, { recursive: true }).map((path) => join(root, path)))
    .filter((path) => /(^|[\\/])web[\\/]/.test(path))
    .filter((path) => pattern.test(path) && !path.endsWith(".test.ts"))
    .map((path) => ({ path, text: readFileSync(path, "utf8") }));

/** Finds `icon: "a"`, `icon="a"` and `<Icon name="a"`, and both branches of a choice in braces. */
function iconsIn(text) {
  const places = text.matchAll(/(?:\bicon[=:] ?|<Icon\s[^>]*?\bname=)(?:"([^"]+)"|\{([^}]+)\})/g);
  return [...places].flatMap(
    ([, name, choice]) =>
      name ?? [...choice.matchAll(/(?:\?|" :) "([^"]+)(?=")/g)].map(([, branch]) => branch),
  );
}

test("every icon that the app names is in the set", async () => {
  const icons = await loadIcons();
  const named = sourcesOf(/\.tsx?$/).flatMap(({ path, text }) =>
    iconsIn(text).map((name) => ({ path, name })),
  );
  expect(named.length).toBeGreaterThan(5);
  expect(named.filter(({ name }) => !icons.has(name))).toEqual([]);
});

test("the search for icons sees each way of naming one", () => {
  const text = `{ icon: "a" } <B icon="b" /> <Icon size={2} name={x === "no" ? "c" : "d"} />`;
  expect(iconsIn(text)).toEqual(["a", "b", "c", "d"]);
});

// A page's styles stay loaded after it is left, so a shared name would restyle another page.
test("no two style sheets define the same class or animation", () => {
  const owners = new Map();
  for (const { path, text } of sourcesOf(/\.css$/)) {
    const indent = text.includes("@layer") ? "  " : "";
    const definitions = new RegExp(`^${indent}(\\.[\\w-]+|@keyframes [\\w-]+) \\{`, "gm");
    for (const [, name] of text.matchAll(definitions)) {
      owners.set(name, new Set(owners.get(name)).add(path));
    }
  }
  expect(owners.has(".panel")).toBe(true);
  expect([...owners].filter(([, paths]) => paths.size > 1)).toEqual([]);
});

// Registering a property fixes its type on every page, and voids another page's values for it.
test("a registered custom property is used only in its own folder", () => {
  const sources = sourcesOf(/\.(css|tsx?)$/);
  const registered = sources.flatMap(({ path, text }) =>
    [...text.matchAll(/@property (--[\w-]+)/g)].map(([, name]) => ({ name, home: dirname(path) })),
  );
  const strays = registered.flatMap(({ name, home }) =>
    sources
      .filter(({ path, text }) => dirname(path) !== home && RegExp(`${name}(?![\\w-])`).test(text))
      .map(({ path }) => `${name} in ${path}`),
  );
  expect(registered.length).toBeGreaterThan(0);
  expect(strays).toEqual([]);
});
