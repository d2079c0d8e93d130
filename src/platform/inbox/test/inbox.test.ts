import { expect, test } from "vitest";
import { rawSql } from "../../../../test/support/databases.ts";
import { openHall } from "../../../../test/support/hall.ts";
import { ROGUELITE } from "../../../../test/support/roguelite.ts";
import { withStaff } from "../../../../test/support/staff.ts";
import { codeOf } from "../../../../test/support/workshop.ts";
import { command, DAY, Nothing } from "../../../engine/index.ts";
import { leaveMessage } from "../index.ts";

const MAIL = "POST /v1/staff/mail";
const INBOX = "GET /v1/players/{id}/inbox";

const open = async (options) => withStaff(await openHall({ content: ROGUELITE, ...options }));
const send = async (hall, more) =>
  (await hall.call(MAIL, { text: "Sorry", gives: { gold: 50 }, ...more })).result;
const claim = (player, id) =>
  player.call("POST /v1/players/{id}/inbox/{message}/claims", { message: String(id) });
const goldOf = async (player) => (await player.read()).balances.gold;
const leave = (hall, messages) =>
  hall.call(
    command({
      name: "leave",
      access: "key",
      input: Nothing,
      result: Nothing,
      async run(ctx) {
        for (const message of messages) await leaveMessage(ctx, "ann", message);
        return {};
      },
    }),
    {},
  );

test("mail to everyone pays each who had joined once, and nobody who joins or returns later", async () => {
  const { hall, ann, moderator } = await open();
  const text = "<b>{oops}</b>\n@everyone";
  const { id } = await send(hall, { text, gives: { gold: 50, chest: 2 } });
  const stored = "select kind from documents where kind like 'built_in_inbox%'";
  expect(await rawSql(hall.database, stored)).toEqual([{ kind: "built_in_inbox_mail" }]);
  expect(await ann.call(INBOX)).toMatchObject({
    data: [{ id: String(id), text, gives: { gold: 50, chest: 2 }, claimed: false }],
    unread: 1,
    waiting: 1,
  });

  const [first, second] = await Promise.allSettled([claim(ann, id), claim(ann, id)]);
  expect(first.value.result).toEqual({ gained: { gold: 50, chest: 2 } });
  expect(second.reason.code).toBe("already_claimed");
  await claim(moderator, id);
  expect((await hall.call("GET /v1/staff/mail", {})).data).toMatchObject([{ claims: 2 }]);

  await hall.call("DELETE /v1/players/{id}", {}, { player: "ann" });
  for (const player of [await hall.join("ann"), await hall.join("late")]) {
    expect((await player.call(INBOX)).data).toEqual([]);
    expect(await codeOf(claim(player, id))).toBe("unknown_message");
  }
  await hall.expectCleanAudit();
});

test("mail by name reaches only those named, until it expires or is withdrawn", async () => {
  const { hall, ann, admin, moderator } = await open();
  const [kept, withdrawn] = [await send(hall, { to: ["ann", "ann"] }), await send(hall)];
  expect(kept.recipients).toBe(1);
  expect(await codeOf(claim(admin, kept.id))).toBe("unknown_message");
  expect(await codeOf(moderator.act(MAIL, { text: "Hi" }))).toBe("forbidden");
  await admin.act("DELETE /v1/staff/mail/{mail}", { mail: withdrawn.id });
  expect(await codeOf(claim(ann, withdrawn.id))).toBe("unknown_message");

  hall.clock.advance(30 * DAY - 1);
  expect(await ann.call(INBOX)).toMatchObject({ waiting: 1 });
  hall.clock.advance(1);
  expect(await codeOf(claim(ann, kept.id))).toBe("unknown_message");
  const statuses = async () =>
    (await hall.call("GET /v1/staff/mail", {})).data.map(({ status }) => status);
  expect(await statuses()).toEqual(["withdrawn", "expired"]);
  hall.clock.advance(90 * DAY);
  await hall.engine.fireTimers();
  expect(await statuses()).toEqual([]);
});

test("mail to several players is logged once, and shows under each", async () => {
  const { hall, ann, moderator } = await open();
  const { id } = await send(hall, { to: [ann.id, moderator.id] });
  for (const player of [undefined, ann.id, moderator.id]) {
    const { data } = await hall.call("GET /v1/staff/log", { player });
    const lines = data.map(({ line }) => line).filter((line) => line.startsWith("Sent"));
    expect(lines).toEqual([`Sent mail ${id} to 2 players`]);
  }
});

test("a bad mail is refused with its cause, and nobody gets it", async () => {
  const { hall, ann } = await open();
  await expect(send(hall, { gives: { golld: 1 } })).rejects.toMatchObject({
    code: "invalid_input",
    params: { field: "gives.golld", cause: expect.stringContaining('did you mean "gold"') },
  });
  const amounts = [0, -1, 1.5, 1e30].map((gold) => ({ gold }));
  for (const gives of [...amounts, { sword: 2 }, { chest_drops: 1001 }]) {
    expect(await codeOf(send(hall, { gives }))).toBe("invalid_input");
  }
  expect(await codeOf(send(hall, { text: "a\u0000b" }))).toBe("invalid_input");
  expect(await codeOf(send(hall, { to: ["ann", "nobody"] }))).toBe("unknown_player");
  expect(await codeOf(send(hall, { until: "2030-01-01T00:00:00Z" }))).toBe("invalid_mail_end");
  expect((await ann.call(INBOX)).data).toEqual([]);
});

test("a limit refuses new mail rather than drop what is unclaimed", async () => {
  const { hall, ann } = await open();
  const many = (length, more) => Promise.all(Array.from({ length }, () => send(hall, more)));
  await many(50);
  expect(await codeOf(send(hall))).toBe("too_much_mail");
  const [first] = await many(100, { to: ["ann"] });
  expect(await codeOf(send(hall, { to: ["ann"] }))).toBe("inbox_full");
  await claim(ann, first.id);
  await send(hall, { to: ["ann"] });
  expect(await codeOf(claim(ann, first.id))).toBe("unknown_message");
  expect(await ann.call(INBOX)).toMatchObject({ waiting: 150 });
});

test("a feature's message reads in the player's language, and a full inbox loses no gift", async () => {
  const { hall, ann } = await open();
  const words = { key: "top.won", params: { board: "gold", rank: 2 } };
  const gift = { ...words, gives: { gold: 1 }, reason: "prize:gold" };
  await leave(hall, [gift, { ...words, paid: { iron: 3 } }]);
  const [note, waiting] = (await ann.call(INBOX, {}, { locale: "fa" })).data;
  expect(note).toMatchObject({ text: "نفر ۲ شدید: Gold", gives: { iron: 3 }, claimed: true });
  expect(await codeOf(claim(ann, note.id))).toBe("already_claimed");

  hall.clock.advance(400 * DAY);
  expect((await ann.call(INBOX)).data).toMatchObject([{ id: waiting.id, claimed: false }]);
  await leave(hall, Array(102).fill(gift));
  expect([(await ann.call(INBOX)).waiting, await goldOf(ann)]).toEqual([100, 3]);
  await hall.expectCleanAudit();
});

test("chat shows the inbox privately, marks it read, and claims what waits", async () => {
  const { hall, ann } = await open();
  await send(hall, { gives: { gold: 50, iron: 2 } });
  const screen = await ann.chat(".inbox");
  expect(screen.private).toBe(true);
  expect(screen.fields[0].value).toBe("Sorry\n🎁 50 Gold and 2 × Iron\nExpires in 30 days");
  expect(await ann.call(INBOX)).toMatchObject({ unread: 0, waiting: 1 });
  expect((await ann.chat(screen.buttons[0][0].command)).text).toBe("✓ 50 Gold and 2 × Iron");
  expect((await ann.chat(".inbox claim")).refusal.code).toBe("no_gift_waiting");
});

test("a part that the content has lost is named, and the rest is paid", async () => {
  const { hall } = await open();
  const extra = { ...ROGUELITE, items: { ...ROGUELITE.items, hat: { name: "Hat", slot: "hats" } } };
  const before = await hall.restart({ content: extra });
  const { id } = await send(before, { gives: { gold: 5, hat: 1 } });
  const ann = (await before.restart({ content: ROGUELITE })).as("ann");
  expect((await claim(ann, id)).result.gained).toEqual({ gold: 5 });
  expect((await ann.call(INBOX)).data).toMatchObject([{ gone: ["hat"] }]);
});

test("a cancelled plan is kept for its people, and its title goes with its author", async () => {
  const { hall, ann, admin } = await open({ content: {} });
  const made = await admin.call("POST /v1/players/{id}/plans", { title: "Crypt", time: "in 2h" });
  const plan = made.result.id;
  const answer = { plan, option: 1, chosen: true };
  await ann.call("PUT /v1/players/{id}/plans/{plan}/options/{option}", answer);
  await admin.call("DELETE /v1/players/{id}/plans/{plan}", { plan });
  expect((await ann.call(INBOX)).data).toMatchObject([
    { text: "A raid that you had joined was cancelled: Crypt" },
  ]);
  await hall.call("DELETE /v1/players/{id}", {}, { player: "admin" });
  expect((await ann.call(INBOX)).data).toEqual([]);
});

test("a full inbox does not pay away a copy for which there is no room", async () => {
  const sword = { ...ROGUELITE.items.sword, tradable: true };
  const content = { ...ROGUELITE, items: { ...ROGUELITE.items, sword } };
  const { hall, ann } = await open({ content });
  await hall.call("POST /v1/players/{id}/items", { item: "sword" }, { player: "ann" });
  const gift = (gives) => ({ key: "inbox.unworded", gives, reason: "inbox" });
  await leave(hall, [gift({ sword: 1 }), ...Array(100).fill(gift({ gold: 1 }))]);
  const { data } = await ann.call(INBOX, { limit: 100 });
  expect([data.at(-1).gives, await goldOf(ann)]).toEqual([{ sword: 1 }, 1]);
});
