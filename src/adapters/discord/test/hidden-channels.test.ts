import { expect, test } from "vitest";
import { checkDiscord } from "../../cli/doctor/discord.ts";
import { ANN, BOB, isPrivate, memberOf, openBot } from "../../../../test/support/discord-bot.ts";
import { shown, until } from "../../../../test/support/discord-bot.ts";
import { ADMINISTRATOR } from "../../../../test/support/discord-servers.ts";
import { SERVER, TOKEN } from "../../../../test/support/discord.ts";

const MANAGE_MESSAGES = "8192";
const reason = "Tidying up";

async function open() {
  const opened = await openBot();
  const { hall, discord } = opened;
  const server = discord.servers.get(SERVER);
  server.owner = ANN.id;
  const doctor = async () =>
    (await checkDiscord(hall.engine, { token: TOKEN, api: discord.api }))
      .map(({ status, detail }) => `${status}: ${detail}`)
      .join("\n");
  return { ...opened, server, doctor };
}

test("staff are warned that a role's powers in hidden channels could not be checked", async () => {
  const { server, manager, doctor } = await open();
  const [helper, regular] = [server.addRole("Helper"), server.addRole("Regular")];
  const powers = { id: helper.id, type: 0, allow: MANAGE_MESSAGES, deny: "0" };
  server.hide(server.addChannel("staff", { permission_overwrites: [powers] }));
  const sell = async (role) => {
    const offer = { role, price: "100", currency: "coins", reason };
    return shown((await manager.slash("admin role-sell", offer)).message);
  };
  expect(await sell(helper)).toContain("could not be checked");
  expect(await doctor()).toMatch(/warning: Channels that are hidden.*could not be checked/);

  server.botRole.permissions = String(ADMINISTRATOR);
  expect(await sell(helper)).toContain("carries power");
  expect(await sell(regular)).not.toContain("could not be checked");
});

test("a hidden game channel stays chosen, and a deleted one drops out", async () => {
  const { hall, server, manager, doctor } = await open();
  const [secret, doomed, third] = ["secret", "doomed", "third"].map((n) => server.addChannel(n));
  const allow = (channel) => manager.slash("admin channels", { change: "allow", channel, reason });
  await allow(secret);
  await allow(doomed);
  server.hide(secret);
  server.channels = server.channels.filter((channel) => channel !== doomed);
  await allow(third);

  const { data } = await hall.call("GET /v1/staff/discord/servers", {});
  expect(data[0].gameChannels).toEqual([secret.id, third.id]);
  expect(await doctor()).toContain(`The game channel ${secret.id} is hidden from the bot`);
  const announce = { change: "announce", channel: secret, reason };
  expect(shown((await manager.slash("admin channels", announce)).message)).toContain("can’t post");
});

test("where the bot could not update a message, no stake is taken and no plan is made", async () => {
  const { hall, discord, server, expectNoTrouble } = await open();
  const channel = server.addChannel("den");
  const [ann, bob] = [ANN, BOB].map((user) => memberOf(discord, user, { channel }));
  for (const { id } of [ann, bob]) await (await hall.join(id)).grant(1000, "cookies");
  const { message: party } = await ann.slash("strike", { role: "tank" });
  await until(() => shown(party).includes("4 more recruits"));

  server.hide(channel);
  for (const { message } of [
    await bob.press(party, /Join as DPS/),
    await bob.slash("party join"),
    await bob.slash("strike", { role: "tank" }),
    await bob.slash("raid plan", { title: "Maps", time: "in 1h" }),
  ]) {
    expect(isPrivate(message)).toBe(true);
    expect(shown(message)).toContain("View Channel, Read Message History and Add Reactions");
  }
  expect((await hall.as(bob.id).read()).balances.cookies).toBe(1000);
  expect((await hall.as(bob.id).call("GET /v1/players/{id}/plans")).data).toEqual([]);
  expect(shown((await bob.slash("hunt")).message)).not.toContain("View Channel");
  expectNoTrouble();
});
