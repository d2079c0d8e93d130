import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readImport } from "../reading/index.ts";
import { unpack } from "../reading/rows.ts";
import { strings } from "../strings.ts";

const SAMPLES = "src/admin/import-export/test/samples";
const [A, B] = ["900000000000000001", "900000000000000002"];

const sample = (name) => readFileSync(`${SAMPLES}/${name}`);
const read = (file, options) =>
  readImport([Buffer.from(file)], { currency: "cookies", ...options });
const pairsOf = ({ rows }) => [...unpack(rows)].map(({ id, amount }) => [String(id), amount]);
const faultsOf = ({ bad }) => bad.map(({ line, fault }) => `${line} ${fault}`).join(", ");

// prettier-ignore
test.each([
  ["unbelievaboat-leaderboard.json", "", "unbelievaboat", 3, 12_950, "2 not_finite, 6 negative", ""],
  ["unbelievaboat-page.json", "", "unbelievaboat", 2, 4600, "", "pages"],
  ["red-local-settings.json", "920000000000000001", "red", 3, 1820, "", ""],
  ["red-local-settings.json", "920000000000000002", "red", 2, 940, "", ""],
  ["red-global-settings.json", "", "red", 2, 7125, "7 too_large", ""],
  ["nadeko-discorduser.csv", "", "csv", 4, 3100, "", ""],
  ["mongoexport-lines.jsonl", "", "json_lines", 3, 1295, "4 not_finite, 5 fractional, 6 no_balance", ""],
  ["mongoexport-array.json", "", "json", 4, 5_000_000_350, "5 ruined_id, 6 not_finite", ""],
  ["spreadsheet.csv", "", "csv", 3, 1595, "4 ruined_id, 5 negative, 6 duplicate, 7 duplicate", "totals"],
])("%s %s", async (name, guild, format, accounts, total, faults, warned) => {
  const reading = await read(sample(name), { guild: guild || undefined });
  expect(reading).toMatchObject({ format, accounts, total });
  expect([faultsOf(reading), reading.warnings.map(({ code }) => code).join()]).toEqual([faults, warned]);
});

const CLEAN = `id,name,balance\n${A},Ann,1250\n${B},Bob,30\n`;
const persian = (text) => text.replace(/\d/g, (digit) => "۰۱۲۳۴۵۶۷۸۹"[digit]);

test.each(
  Object.entries({
    "UTF-16": Buffer.from(`\ufeff${CLEAN}`, "utf16le"),
    "big-endian UTF-16": Buffer.from(`\ufeff${CLEAN}`, "utf16le").swap16(),
    "a code page": Buffer.from(CLEAN.replace("Ann", "Zoë"), "latin1"),
    "old Mac line ends": CLEAN.replaceAll("\n", "\r"),
    "semicolons and points": CLEAN.replaceAll(",", ";").replace("1250", "1.250"),
    "tabs and decimals": CLEAN.replaceAll(",", "\t").replace("1250", "1,250.00"),
    "a title and a footer": `sep=,\nBalances, by user\n\n${CLEAN},,\nSaved on Monday\n,,1280\n`,
    "other headers and order": `CURRENCY AMOUNT, User_ID\n30, "${B}"\n$1250,'${A}\n`,
    "Persian digits": persian(CLEAN).replace("۱۲۵۰", "۱٬۲۵۰"),
    "formulas and mentions": CLEAN.replace(A, `="${A}"`).replace(B, `<@${B}>`),
    "bare ids in JSON": `[{"userId":${A},"cookies":1.25e3},{"userId":${B},"cookies":30.0},]`,
    "a code fence": `\`\`\`json\n{"${A}":1250,"${B}":30}\n\`\`\`\n`,
    "amounts by id": `// saved by hand\n{"${A}":1250,"${B}":"30"}`,
  }),
)("%s reads as the clean file does", async (_, file) => {
  const reading = await read(file);
  expect([faultsOf(reading), ...pairsOf(reading)]).toEqual(["", [A, 1250], [B, 30]]);
  expect(reading.digest).toBe((await read(CLEAN)).digest);
});

test("a code page's byte inside a balance is never dropped to make a number", async () => {
  const file = Buffer.from(`${CLEAN}900000000000000009,Cy,5\x80300`, "latin1");
  expect(faultsOf(await read(file))).toBe("4 not_a_number");
});

test.each([
  [`who,gold\n${A},5`, { idColumn: "Who", balanceColumn: "gold" }, 5],
  [`5,${A}`, { idColumn: "2", balanceColumn: "1" }, 5],
  [`id,purse,safe\n${A},-5,7`, { balanceColumn: "purse+safe" }, 2],
  [`id,coins,cookies\n${A},5,7`, { currency: "coins" }, 5],
  [`{"user":{"id":"${A}"},"eco":{"n":5}}`, { balanceColumn: "eco.n" }, 5],
  [`id,balance\n${A},1.000`, { decimalMark: "." }, 1],
  [`id,balance\n${A},1.000`, { decimalMark: "," }, 1000],
])("flags settle %s", async (file, options, amount) => {
  expect(pairsOf(await read(file, options))).toEqual([[A, amount]]);
});

test.each([
  ["", "empty"],
  ["id,balance\n", "empty"],
  ["PK\x03\x04", "kind"],
  [Buffer.from(CLEAN, "utf16le"), "binary"],
  [`who,gold\n${A},5`, "column"],
  [`id,points,money\n${A},5,6`, "columns"],
  [`id,balance\n${A},1.000`, "mark"],
  [`id;balance\n${A};1,000\n${B};2,5`, "mark"],
  [`id;balance\n${A};1,000\n${B};2.500`, "mark"],
  [`id,name,balance\n${A},"Ann,5\n${B},Bob",6`, "quote"],
  [`[{"id":"${A}","balance":5}`, "cut"],
  [`[{"id":"${A}" "balance":5}]`, "json"],
  [sample("red-local-settings.json").toString(), "guild"],
])("a file that can't be trusted is refused (%#)", async (file, cause) => {
  await expect(read(file)).rejects.toMatchObject({ code: `invalid_import_${cause}` });
});

test.each([
  [`id,balance\n${A},1,250`, "2 extra_cells"],
  [`id,balance,note\n${A},1,250,\n${B},5,,`, "2 extra_cells"],
  [`id,balance\n${A},5 $300\n${B},🍪 5 €`, "2 not_a_number"],
  [`id,balance\n${A},1.23E+12`, "2 ruined_balance"],
  [`id,balance\n${A},0x10\n${B},(5)`, "2 not_a_number, 3 negative"],
  [
    `id,note,balance\r\n${A},"a\r\nb",5\r\n7,,5\r\n${A},,x`,
    "2 duplicate, 4 not_an_id, 5 not_a_number",
  ],
  [`{"id":"${A}","balance":5}\n{"id":"${B}","bal\n{"id":9.1e17}`, "2 malformed, 3 ruined_id"],
])("bad rows are named by line (%#)", async (file, faults) => {
  expect(faultsOf(await read(file))).toBe(faults);
});

const SERVER = "900000000000000090";
const bank = (...pairs) =>
  Object.fromEntries(pairs.map(([id, balance]) => [id, { name: "Ann", balance }]));

test("a bank that is keyed by server credits its members, and asks which server", async () => {
  const one = { [SERVER]: bank([A, 120], [B, 30]), "900000000000000092": {} };
  const reading = await read(JSON.stringify(one));
  expect(reading).toMatchObject({ format: "red", accounts: 2, total: 150, warnings: [] });

  const two = JSON.stringify({ ...one, "900000000000000091": bank([A, 7]), ...bank([B, 1]) });
  await expect(read(two)).rejects.toMatchObject({
    code: "invalid_import_guild",
    params: { found: `${SERVER}, 900000000000000091` },
  });
  const chosen = await read(two, { guild: "900000000000000091" });
  expect([pairsOf(chosen), chosen.warnings[0].code]).toEqual([[[A, 7]], "outside_server"]);
});

const LISTS = [`[{"id":"${A}","xp":300}]`, `[{"id":"${B}","xp":100}]`];
const PAGES = LISTS.map((list) => `{"page":0,"guild":{"id":"${SERVER}"},"players":${list}}`);
const JOINS = {
  "in a list": (pages) => `[${pages}]`,
  "in lists of lists": (pages) => `[[${pages[0]}],[[${pages[1]}]]]`,
  "end to end": (pages) => pages.join(""),
  "a line each": (pages) => pages.join("\n"),
  "with commas": (pages) => pages.join(",\n"),
  "under a name": (pages) => `{"pages":[${pages}]}`,
  "by number": (pages) => `{"1":${pages[0]},"2":${pages[1]}}`,
};

test.each(Object.entries(JOINS))("pages are read when joined %s", async (_, join) => {
  for (const pages of [LISTS, PAGES]) {
    const reading = await read(join(pages), { balanceColumn: "xp" });
    expect(reading).toMatchObject({ accounts: 2, total: 400, rejected: 0 });
  }
});

test("an account's own lists are not taken for pages", async () => {
  const file = `[{"data":["x"],"id":"${A}","balance":5,"members":[{"id":"${B}","balance":9}]}]`;
  const reading = await read(file);
  expect([faultsOf(reading), ...pairsOf(reading)]).toEqual(["", [A, 5]]);
});

test("a name that is null is no name", async () => {
  const { rows, warnings } = await read(`[{"id":"${A}","name":null,"balance":5}]`);
  expect([[...unpack(rows)][0].name, warnings]).toEqual(["", []]);
});

test("a name that cannot be read is reported by its line, and its balance is kept", async () => {
  const reading = await read(Buffer.from(CLEAN.replace("Bob", "Jörg"), "latin1"));
  expect(reading.total).toBe(1280);
  expect(reading.warnings).toEqual([{ code: "names", params: { count: 1, lines: "3" } }]);
});

test("any accounts come back exactly from any format, however the bytes are cut", async () => {
  const account = fc.tuple(
    fc.bigInt(10n ** 16n, 2n ** 64n - 1n),
    fc.integer({ min: 0, max: 10 ** 14 }),
    fc.string({ unit: "grapheme" }),
  );
  const cell = (text) => `"${text.replaceAll('"', '""')}"`;
  const record = ([id, n, name]) => `{"name":${JSON.stringify(name)},"id":${id},"balance":${n}}`;
  // Blank lines carry the rows past the part that is read whole to tell the format.
  const gap = "\r\n".repeat(10) + `${" ".repeat(1000)}\r\n`.repeat(140);
  const writers = [
    (rows) =>
      `id,name,balance${gap}${rows.map(([id, n, name]) => [id, cell(name), cell(n.toLocaleString("en"))]).join("\r\n")}`,
    (rows) => `[{"id":1}${gap},${rows.map(record)}]`,
    (rows) => `{"id":1}\n{"id":2}${gap}${rows.map(record).join("\n")}`,
  ];
  const accounts = fc.uniqueArray(account, { minLength: 1, selector: ([id]) => id });
  await fc.assert(
    fc.asyncProperty(
      accounts,
      fc.nat(2),
      fc.integer({ min: 1, max: 9 }),
      async (rows, which, size) => {
        const bytes = Buffer.from(writers[which](rows));
        const pieces = [bytes.subarray(0, 140_000)];
        for (let at = 140_000; at < bytes.length; at += size)
          pieces.push(bytes.subarray(at, at + size));
        const sorted = rows.toSorted(([a], [b]) => (a < b ? -1 : 1));
        expect(pairsOf(await readImport(pieces, { currency: "cookies" }))).toEqual(
          sorted.map(([id, amount]) => [String(id), amount]),
        );
      },
    ),
    { seed: 1, numRuns: 15 },
  );
});

test("a mangled sample is read soundly or refused with a message, and never crashes", async () => {
  const samples = readdirSync(SAMPLES).map((name) => sample(name).toString("latin1"));
  const junk = fc.oneof(fc.constantFrom(..."\"',;\n\r{}[]:\\.-e09\0\xff", "", "e999"), fc.string());
  const edits = fc.array(fc.tuple(fc.nat(800), fc.nat(12), junk), { minLength: 1, maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...samples), edits, async (text, changes) => {
      for (const [place, cut, put] of changes) {
        const at = place % text.length;
        text = text.slice(0, at) + put + text.slice(at + cut);
      }
      const outcome = await read(Buffer.from(text, "latin1"), {
        guild: "920000000000000001",
      }).catch((error) => error);
      if (outcome instanceof Error) {
        expect(`refusal.${outcome.code}` in strings.en, outcome.stack).toBe(true);
        return;
      }
      const amounts = pairsOf(outcome).map(([, amount]) => amount);
      expect(amounts.every((amount) => Number.isSafeInteger(amount) && amount >= 0)).toBe(true);
      expect(amounts.reduce((sum, amount) => sum + amount, 0)).toBe(outcome.total);
      expect(outcome.bad.every(({ fault }) => `import.bad.${fault}` in strings.en)).toBe(true);
    }),
    { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 600) },
  );
});
