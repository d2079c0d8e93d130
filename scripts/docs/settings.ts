import { ALL_SETTINGS, flagOf, SETTINGS } from "../../src/adapters/cli/settings.ts";
import { isTree, settingsOf, valueOf, type Content } from "../../src/engine/index.ts";
import { catalogOf, headingOf, writeValue, type Setting } from "../../src/admin/settings/index.ts";
import type { Translator } from "../../src/i18n/index.ts";
import { code, page, sentence, table } from "./markdown.ts";

/** Of a table with more rows, the defaults are left to `guildhall settings`. */
const LISTED_ROWS = 8;

function processTable(): string {
  const rows = ALL_SETTINGS.map((name) => {
    const { env, about, schema } = SETTINGS[name];
    const fallback = schema.safeParse(undefined).data as
      string | number | boolean | string[] | undefined;
    const shown = typeof fallback === "boolean" ? (fallback ? "on" : "off") : fallback?.toString();
    return [code(env), code(flagOf(name)), shown ? code(shown) : "", sentence(about)];
  });
  return table(["Variable", "Flag", "Default", "Meaning"], rows);
}

function takes(setting: Setting): string {
  const { type, unit, least, most, choices } = setting;
  if (type === "boolean") return "on, off";
  if (type === "choice") return choices.join(", ");
  if (type === "text") return "text";
  const [from, to] = [writeValue(setting, least), writeValue(setting, most)];
  const range =
    least === null ? "a number" : most === null ? `${from} or more` : `${from} to ${to}`;
  return unit && unit !== "percent" && unit !== "chance" ? `${range}, kept in ${unit}` : range;
}

function defaultsOf(content: Content, alike: Setting[]): string {
  const texts = alike.map((each) => writeValue(each, valueOf(content, each.key)));
  if (new Set(texts).size === 1) return texts[0] ?? "";
  if (alike.length > LISTED_ROWS) return "varies";
  return alike.map(({ ids }, index) => `${ids.join(".")}: ${texts[index]}`).join("; ");
}

function groupBy(settings: Setting[], keyOf: (setting: Setting) => string): [string, Setting[]][] {
  return [...new Set(settings.map(keyOf))].map((key) => [
    key,
    settings.filter((each) => keyOf(each) === key),
  ]);
}

const listsIn = (value: unknown, path: string): string[] => {
  if (Array.isArray(value)) return [path];
  if (!isTree(value)) return [];
  return Object.entries(value).flatMap(([key, inner]) => listsIn(inner, `${path}.${key}`));
};

function section(content: Content, t: Translator, id: string, settings: Setting[]): string[] {
  const rows = groupBy(settings, ({ pattern }) => pattern).map(([pattern, alike]) => {
    const first = alike[0] as Setting;
    return [code(pattern), defaultsOf(content, alike), takes(first), first.description];
  });
  const declared = content.features.find((feature) => feature.settings?.id === id)?.settings;
  const lists = declared
    ? [
        ...listsIn(settingsOf(content, declared), id),
        ...(declared.fileOnly ?? []).map((part) => `${id}.${part}`),
      ]
    : [];
  const switches = settings.flatMap(({ pattern, ids }) => (pattern === "features.*" ? ids : []));
  return [
    `### ${headingOf(t, id)}`,
    table(["Key", "Default", "Takes", "Meaning"], rows),
    ...(switches.length > 0 ? [`These have a switch: ${switches.map(code).join(", ")}.`] : []),
    ...(lists.length > 0 ? [`Only in the content file: ${lists.map(code).join(", ")}.`] : []),
  ];
}

export const settingsPage = (content: Content, t: Translator): string =>
  page("Settings", [
    "## Of the process",
    "A flag wins over the environment, and that over `.env`. A change needs a restart.",
    processTable(),
    "## Of a realm",
    [
      "Staff change these with no restart, in [the console](../owners/staff.md#settings), with",
      "`guildhall settings` or with `/admin setting`. A `*` stands for an id, as in",
      "`currencies.coins.start`, and `guildhall settings list` shows the defaults that vary.",
    ].join("\n"),
    [
      "In [the content file](../makers/content.md), `realm` and `currencies` are sections, `features` is a list,",
      "and every other key stands under `settings`. The file takes plain numbers, such as `3600` for",
      "an hour that is kept in seconds; `guildhall show` prints each default in that form.",
    ].join("\n"),
    ...groupBy(catalogOf(content), ({ key }) => key.split(".")[0] ?? "").flatMap(([id, settings]) =>
      section(content, t, id, settings),
    ),
  ]);
