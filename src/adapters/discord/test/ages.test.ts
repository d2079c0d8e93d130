import { DAY } from "guildhall/sdk";
import { expect, test } from "vitest";
import { ANN, BOB, memberOf, openBot, shown } from "../../../../test/support/discord-bot.ts";
import { SERVER } from "../../../../test/support/discord.ts";

const idMadeAt = (time) => String(BigInt(time - Date.UTC(2015, 0, 1)) << 22n);
async function give(member, player) {
  return shown((await member.slash("cookies give", { player, amount: "10" })).message);
}
async function fund(hall, ...members) {
  for (const member of members) {
    await member.slash("balance");
    const grant = { currency: "cookies", amount: 300 };
    await hall.call("POST /v1/players/{id}/grants", grant, { player: member.id });
  }
}
const cookiesOf = async (hall, { id }) =>
  (await hall.call("GET /v1/players/{id}", {}, { player: id })).balances.cookies;

test("by default a day-old account can neither give nor be robbed, until it is two weeks old", async () => {
  const { hall, discord, ann } = await openBot();
  const user = { id: idMadeAt(hall.clock.now() - DAY), username: "alt" };
  const alt = memberOf(discord, user);
  await fund(hall, alt, ann);
  expect(await give(alt, ANN)).toContain("Discord account is too new");
  const held = await cookiesOf(hall, alt);
  const theft = hall.call("POST /v1/players/{id}/thefts", { target: alt.id }, { player: ann.id });
  await expect(theft).rejects.toMatchObject({ code: "target_out_of_reach" });
  await give(ann, user);
  expect(await cookiesOf(hall, alt)).toBe(held + 10);

  hall.clock.advance(13 * DAY);
  await give(alt, ANN);
  expect(await cookiesOf(hall, alt)).toBe(held);
});

test("the wait before giving counts the time in the server, not from the first command", async () => {
  const content = { settings: { wallet: { giftAgeSeconds: 86_400 } } };
  const { hall, discord, ann, bob } = await openBot({ content });
  discord.servers.get(SERVER).members.get(ANN.id).joined_at = "2025-03-01T12:00:00Z";
  await fund(hall, ann, bob);
  expect(await give(bob, ANN)).toContain("This account is too new");
  const held = await cookiesOf(hall, bob);
  await give(ann, BOB);
  expect(await cookiesOf(hall, bob)).toBe(held + 10);
});
