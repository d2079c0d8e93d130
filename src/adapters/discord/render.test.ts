import fc from "fast-check";
import { expect, test } from "vitest";
import { controlsOf, Message } from "../../../test/support/discord-limits.ts";
import { Screen } from "../../chat/index.ts";
import { Name } from "../../engine/index.ts";
import { Translator } from "../../i18n/index.ts";
import { controlOf } from "./controls.ts";
import { discord } from "./feature.ts";
import { nameOf } from "./members.ts";
import { Registry } from "./registry.ts";
import { render } from "./render.ts";
import { escape, fit } from "./text.ts";

const OWNER = "18446744073709551615";
const t = new Translator({ locale: "en", messages: discord.strings.en, names: {} });
const postOf = (draft) =>
  render(Screen.parse({ ...draft, owner: "" }), { t, owner: OWNER, spell: (text) => text }).post;

const piece = fc.constantFrom(..."*_`\\<>@:/#-. \n1aش", "👩‍👩‍👧", "\ud83d", "\u202e", "e\u0301", "");
const text = (most) =>
  fc
    .tuple(fc.array(piece, { maxLength: 6 }), fc.nat(most))
    .map(([pieces, times]) => pieces.join("").repeat(times));
const some = (of, maxLength, minLength = 0) => fc.array(of, { minLength, maxLength, size: "max" });

test.each([
  [
    "**bold** _it_ ~~no~~ ||spoiler||",
    "\\*\\*bold\\*\\* \\_it\\_ \\~\\~no\\~\\~ \\|\\|spoiler\\|\\|",
  ],
  ["<@&1> <#2> @here", "\\<@&1\\> \\<\\#2\\> @\u200bhere"],
  ["[win](https://a.example)", "\\[win\\](https\\://a.example)"],
  ["# big\n- item\n> quote\n4. Ann", "\\# big\n\\- item\n\\> quote\n4\\. Ann"],
  ["a\\*b :smile:", "a\\\\\\*b \\:smile:"],
  ["All-In: 2.5k", "All-In: 2.5k"],
])("%j is escaped", (plain, escaped) => expect(escape(plain)).toBe(escaped));

test("a cut keeps the start of a text, and never parts an escape or a character", () => {
  const property = fc.property(text(40), fc.integer({ min: 2, max: 60 }), (plain, limit) => {
    const fitted = fit(plain, limit, escape);
    expect(fitted.length).toBeLessThanOrEqual(limit);
    expect(fitted.isWellFormed()).toBe(true);
    expect(fitted.replace(/\\[^…]/gs, "")).not.toMatch(/[\\*_`<>#]/);
    const read = fitted.replace(/\\(.)/gs, "$1").replace(/[…\u200b]$/, "");
    expect(plain.toWellFormed().startsWith(read)).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test("any screen fits a message, keeps its fields, and has controls that read back", () => {
  const command = fc.oneof(fc.constant("same"), fc.string({ minLength: 70, maxLength: 70 }));
  const control = fc.record({ label: text(40), command });
  const screen = fc.record({
    title: text(100),
    text: text(1200),
    footer: text(600),
    fields: some(fc.record({ name: text(80), value: text(300) }), 25),
    buttons: some(some(control, 5), 5),
    selects: some(fc.record({ placeholder: text(60), options: some(control, 25, 1) }), 5),
    refusal: fc.constant({ code: "cooldown", retryAt: "2030-01-01T00:00:00Z" }),
  });
  const property = fc.property(screen, (draft) => {
    const post = postOf(draft);
    expect(Message.safeParse(post).error).toBeUndefined();
    expect(post.embeds[0].fields).toHaveLength(draft.fields.length);
    expect(post.embeds[0].description).toMatch(/<t:1893456000:R>$/);
    const all = [...draft.buttons, ...draft.selects.map(({ options }) => options)].flat();
    for (const { custom_id, value } of controlsOf(post).flatMap((c) => c.options ?? c)) {
      const { owner, command: read } = controlOf(custom_id ?? value);
      expect(owner).toBe(OWNER);
      expect(all.map((each) => each.command)).toContain(read);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test("buttons close ranks to make room for selects", () => {
  const button = { label: "Go", command: "go" };
  const select = { placeholder: "Pick", options: [button] };
  const { components } = postOf({ buttons: Array(5).fill([button, button]), selects: [select] });
  expect(components.map((row) => row.components.length)).toEqual([5, 5, 1]);
});

test("whatever a member goes by becomes a valid name", () => {
  const anything = fc.oneof(text(30), fc.string({ unit: "binary" }), fc.constant(null));
  const property = fc.property(some(anything, 3), (names) => {
    const name = nameOf({ id: OWNER, names });
    expect(Name.parse(name)).toBe(name);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
  expect(nameOf({ id: OWNER, names: ["\u3164\u200b", null, " a\n\u202eb "] })).toBe("a b");
});

test("dotted commands are respelled, and other dots are left alone", () => {
  const names = ["profile", "profile buy", "cookies give", "top"];
  const registry = new Registry(names.map((name) => ({ name, params: {} })));
  expect(registry.respell(".profile, .profile buy 7, .cookies or .top.")).toBe(
    "/profile view, /profile buy 7, /cookies or /top.",
  );
  expect(registry.respell("a.top ...top .topaz 2.5k")).toBe("a.top ...top .topaz 2.5k");
});
