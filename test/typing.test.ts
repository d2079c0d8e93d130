import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { dealWords, findCommand, namesOf, wordsOf } from "../src/chat/parse.ts";
import { checkTimeZones } from "../src/adapters/cli/doctor/content.ts";
import { restore } from "../src/adapters/store/index.ts";
import { emptyDatabase, onBothDatabases, rawSql } from "./support/databases.ts";
import { openHall, openServer } from "./support/hall.ts";

const MEMBER = "discord:900000000000000007";
const supply = (name, coins) => ({ name, slot: "supplies", consumable: true, price: { coins } });
const content = {
  items: {
    pill: supply("Pill", 10),
    potion: supply("Potion", 20),
    potion2: supply("Potion 2", 500),
    star: supply("Star", 5),
    star2: supply("2 Star", 50),
    sharp: supply("Star +1", 50),
    soda: supply("7 Up", 5),
  },
};

async function open(names = {}) {
  const hall = await openHall({ content });
  for (const [id, name] of Object.entries(names)) await hall.join(id, name);
  const ann = await hall.join("ann", "Ann");
  await ann.grant(9000);
  await ann.grant(100, "cookies");
  return { hall, ann };
}

async function openAsOwner() {
  const opened = await open();
  await opened.hall.call("PUT /v1/staff/members/{id}", { role: "owner" }, { player: "ann" });
  return opened;
}

const offersOf = ({ buttons }) => buttons.flat().map(({ command }) => command);
const cookiesOf = async (hall, id) => (await hall.as(id).read()).balances.cookies;

test("a number after an item never makes it another item", async () => {
  const { ann } = await open();
  const before = await ann.read();
  expect((await ann.chat(".buy picture1 2")).refusal.code).toBe("unknown_choice");
  expect(await ann.read()).toEqual(before);
  await ann.chat(".buy picture 12");
  expect((await ann.read()).items).toContain("picture12");
});

test("an order that reads two ways is asked about, with prices, and each answer buys its own", async () => {
  const { ann } = await open();
  const question = await ann.chat(".buy potion 2");
  expect(question.text).toContain("Potion 2 · 500 Coins or 2 × Potion · 20 Coins");
  expect((await ann.read()).stock).toEqual({});
  for (const command of [...offersOf(question), "buy 3 pills", "buy 3 pill coins"]) {
    await ann.chat(command);
  }
  expect((await ann.read()).stock).toEqual({ potion2: 1, potion: 2, pill: 3 });
  expect(offersOf(await ann.chat(".use potion 2"))).toEqual(["use potion2", "use potion x2"]);
});

test("a name that ends in a number is asked about only when both readings exist", async () => {
  const { ann, hall } = await open({ rex: "Rex", r2: "Rex 2", m3: "Max 3" });
  const latest = async () => (await ann.call("GET /v1/players/{id}/pokes")).latest;
  const question = await ann.chat(".poke Rex 2");
  expect(offersOf(question)).toEqual(['poke "Rex" 2', 'poke "Rex 2"']);
  expect(await latest()).toBeNull();

  for (const [text, poke] of [
    ['poke "Rex" 2', { player: "Rex", times: 2 }],
    ['poke "Rex 2"', { player: "Rex 2", times: 1 }],
    ["poke max 3", { player: "Max 3", times: 1 }],
    ["poke rex 2 2", { player: "Rex 2", times: 2 }],
  ]) {
    hall.clock.advance(86_400_000);
    await ann.chat(text);
    expect(await latest(), text).toMatchObject(poke);
  }
});

test.each([
  ["O’Neil", "neil"],
  ['"Mary Jane"', "mary"],
  ["«mary  jane»", "mary"],
  ["900000000000000007", MEMBER],
  ["@neil\u200b", "neil"],
  ["'_'", "face"],
  ["می خواهد", "persian"],
])("a gift to %s arrives", async (typed, id) => {
  const { ann, hall } = await open({
    neil: "O'Neil",
    mary: "Mary Jane",
    face: "'_'",
    persian: "می‌خواهد",
    [MEMBER]: "Member",
    impostor: "900000000000000007",
  });
  await ann.chat(`.cookies give ${typed} 5\u{e0000}`);
  await ann.chat(`.pay ${typed} 2`);
  expect([await cookiesOf(hall, id), await cookiesOf(hall, "ann")]).toEqual([7, 93]);
});

test("players whose names look alike are asked about, and nothing is paid", async () => {
  const { ann, hall } = await open({ a: "O'Neil", b: "O’Neil" });
  const question = await ann.chat(".cookies give O’Neil 5");
  expect(offersOf(question)).toEqual(["cookies give a 5", "cookies give b 5"]);
  expect(await cookiesOf(hall, "ann")).toBe(100);
});

test("invisible characters and punctuation do not change a command", async () => {
  const { ann } = await open({ s: "S" });
  const plain = await ann.chat(".balance");
  for (const text of [".balance \u{e0000}", ".balance\u{e0000}", ".balance \u2800", ".Bálance?"]) {
    expect(await ann.chat(text), text).toEqual(plain);
  }
  await ann.chat(".poke s");
  expect((await ann.call("GET /v1/players/{id}/pokes")).latest.player).toBe("S");
});

test("a mistake in a value is a sentence in the player's language", async () => {
  const server = await openServer({ content });
  const ann = await server.join("ann");
  expect((await ann.chat(".buy 0 pill")).text).toBe("The count must be more than 0.");
  expect((await ann.chat(".buy 0 pill", { locale: "fa" })).text).toBe(
    "تعداد باید بیشتر از ۰ باشد.",
  );

  const renaming = async (name, language) => {
    const request = { body: { name }, headers: { "accept-language": language } };
    return (await server.send("PUT /v1/players/ann", request)).body.detail;
  };
  for (const name of ["ن".repeat(33), "ن".repeat(600)]) {
    expect(await renaming(name, "fa")).toBe("نام نباید بیش از ۳۲ نویسه داشته باشد.");
    expect(await renaming(name, "en")).toBe("The name can have at most 32 characters.");
  }
  for (const name of ["", "\u200b", "a\nb", 5]) {
    expect(await renaming(name, "fa")).toMatch(/^نام [^a-z]+$/);
  }
});

test.each([
  [".lottery-admin start 10 5m", "The time must be at least 10 minutes."],
  [".giveaway-admin start Hat 200d", "The time can be at most 90 days."],
  [".lottery-admin start 0 1d", "The ticket price must be more than 0."],
  [".giveaway-admin start Hat 1d | 0", "The number of winners must be more than 0."],
  [".shop-admin sell-prize Hat 5 | | hat", "Give one emoji, such as 🎁."],
])("staff's mistake in %s is a sentence too", async (text, sentence) => {
  const { ann } = await openAsOwner();
  expect((await ann.chat(text)).text).toBe(sentence);
  expect((await ann.chat(text, { locale: "fa" })).text).not.toMatch(/[a-z]|این مقدار/);
});

test("a bundle that staff type loses no part and no amount, and is never guessed", async () => {
  const { ann, hall } = await openAsOwner();
  const start = (gives) => ann.chat(`.giveaway-admin start Hat 1d | 1 | ${gives}`);
  const giveaways = async () => (await hall.call("GET /v1/staff/giveaways", {})).data;
  for (const [typed, gives] of [
    ["7 Up", { soda: 1 }],
    ["2 Star +1", { sharp: 2 }],
    [`${"pill + ".repeat(10)}500 coins`, { pill: 10, coins: 500 }],
  ]) {
    await start(typed);
    expect((await giveaways())[0].gives, typed).toEqual(gives);
  }

  const questions = [await start("500 coins + 2 star"), await start("5 pills + 9 cash")];
  expect(await giveaways()).toHaveLength(3);
  for (const answer of [...offersOf(questions[0]), offersOf(questions[1])[0]])
    await ann.chat(answer);
  expect((await giveaways()).slice(0, 3).map(({ gives }) => gives)).toEqual([
    { pill: 5, cash: 9 },
    { coins: 500, star2: 1 },
    { coins: 500, star: 2 },
  ]);
});

test("a table's code ignores case, spaces and dashes", async () => {
  const { ann, hall } = await open({ bob: "Bob" });
  const { result } = await ann.call("POST /v1/players/{id}/hokm/tables", { mode: "private" });
  const join = (code) => hall.as("bob").call("POST /v1/players/{id}/hokm/joins", { code });
  await expect(join("AB-C 1 2")).rejects.toMatchObject({
    code: "unknown_table_code",
    params: { code: "ABC12" },
  });
  const code = [...result.code.toLowerCase()].join("- ");
  expect((await join(code)).result.id).toBe(result.id);
});

test("a time zone's abbreviation is refused, with the zones that it may mean", async () => {
  const hall = await openHall();
  const set = (value) =>
    hall.call("PUT /v1/staff/settings/{key}", { key: "realm.timeZone", value, reason: "Moved" });
  for (const [typed, choices] of [
    ["BST", "Europe/London, Asia/Dhaka"],
    ["pst", "America/Los_Angeles"],
    ["Londn", "Europe/London"],
  ]) {
    await expect(set(typed)).rejects.toMatchObject({
      code: "invalid_setting",
      params: { choices },
    });
  }
  await set("São Paulo");
  expect((await hall.engine.content("default")).realm.timeZone).toBe("America/Sao_Paulo");
});

test("no built-in command is hidden by another that looks like it", async () => {
  const { engine } = await openHall();
  const commands = engine.features.flatMap(({ chat = [] }) => chat);
  for (const command of commands) {
    for (const name of namesOf(command)) {
      expect(findCommand(commands, wordsOf(name)).command.name, name).toBe(command.name);
    }
  }
});

test("dealing any message to any command's arguments keeps every word", async () => {
  const { engine } = await openHall();
  const commands = engine.features.flatMap(({ chat = [] }) => chat);
  const likely = fc.constantFrom("rex", "2", '"', '"rex', '2"', "|", "\u200c", "\u{e0000}", "x3");
  const message = fc.array(fc.oneof(likely, fc.string({ unit: "binary", maxLength: 3 })));
  const lettersOf = (words) => [...words.join("").replace(/[ |\u200c\u{e0000}]/gu, "")].sort();
  const property = fc.property(fc.constantFrom(...commands), message, ({ params }, pieces) => {
    const words = wordsOf(pieces.join(" "));
    for (const way of dealWords(params, words)) {
      expect(lettersOf(Object.values(way))).toEqual(lettersOf(words));
    }
  });
  fc.assert(property, { seed: 5, numRuns: 5000 });
});

onBothDatabases("names that the first release stored", (kind) => {
  test("are all found, however they are typed, and stay unique", async () => {
    const { at, credentials } = JSON.parse(readFileSync("contract/format-1/realm.json", "utf8"));
    const database = await emptyDatabase(kind);
    await restore({ ...database, file: "contract/format-1/realm.backup" });
    const clock = { now: () => at };
    const hall = await openServer({ database, clock, keepContent: true, onHeldBack() {} });
    const rex = hall.as("name-4");
    const found = async (name) =>
      (await rex.call("GET /v1/pokes/targets", { name })).data.map(({ id }) => id);

    const subjects = await rawSql(
      database,
      "select id, data from documents where realm = 'default' and kind = 'subject' and id like 'player:%'",
    );
    for (const { id, data } of subjects) {
      expect(await found(JSON.parse(data).name)).toContain(id.slice("player:".length));
    }
    expect(await found("o’neil bot")).toEqual(["name-1"]);
    expect(await found("Jorg Bot")).toEqual(["name-2"]);
    expect(await found("ربات می خواهد")).toEqual(["name-3"]);

    await hall.as("name-1").call("PUT /v1/players/{id}", { name: "Renamed" });
    const rows = await rawSql(database, "select list from lists where id = 'player:name-1'");
    expect(rows.filter(({ list }) => list.startsWith("name:"))).toEqual([
      { list: "name:player:renamed" },
    ]);

    expect((await rex.chat(".guild jorg’s cafe")).title).toContain("Jörg's Café");
    await rex.grant(50_000);
    await expect(
      rex.call("POST /v1/players/{id}/guild", { name: "Jorgs Cafe" }),
    ).rejects.toMatchObject({ code: "guild_name_taken" });

    expect((await hall.engine.content("second")).realm.timeZone).toBe("BST");
    expect(await checkTimeZones(hall.engine)).toMatchObject([
      { status: "warning", detail: expect.stringMatching(/In second, .*Asia.Dhaka.*London/) },
    ]);
    expect((await hall.as("bot-1", "second").chat(".daily")).refusal).toBeUndefined();

    const { password, player } = credentials.account;
    for (const username of ["O'Saved Böt", "o’saved bot"]) {
      const signedIn = await hall.call("POST /v1/auth/password", { username, password });
      expect(signedIn.player.id).toBe(player);
    }
    await expect(
      rex.call("PUT /v1/players/{id}/account", { username: "O’Saved Bot", password }),
    ).rejects.toMatchObject({ code: "username_taken" });
    await hall.expectCleanAudit();
  });
});
