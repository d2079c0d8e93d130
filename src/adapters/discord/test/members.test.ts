import { chatCommand, defineFeature, layout, memberOf, query, z } from "guildhall/sdk";
import { expect, test } from "vitest";
import {
  ANN,
  BOB,
  memberOf as join,
  openBot,
  until,
} from "../../../../test/support/discord-bot.ts";
import { openDiscord, OTHER_SERVER, SERVER } from "../../../../test/support/discord.ts";
import { sendChat } from "../../../chat/index.ts";
import { DAY, SYSTEM } from "../../../engine/index.ts";
import { Servers } from "../index.ts";

const readMember = query({
  name: "read_member",
  summary: "Reads a member.",
  access: "system",
  input: z.object({ player: z.string() }),
  result: z.any(),
  run: (ctx, { player }) => memberOf(ctx, player),
});
const call = { realm: "default", caller: SYSTEM };
const factsOf = (hall, { id }) => hall.engine.call(readMember, { player: `discord:${id}` }, call);

test("interactions and updates keep a member current, and a repeat writes nothing", async () => {
  const discord = Object.assign(await openDiscord(), { membersAllowed: true });
  const { hall, expectNoTrouble } = await openBot({ discord });
  const server = discord.servers.get(SERVER);
  const role = server.addRole("Regulars");
  const user = { id: "175928847299117063", username: "old", avatar: "abc" };
  const joined_at = "2020-01-01T00:00:00.000Z";
  const stored = Object.assign(server.admit(user, [role.id]), { joined_at });
  const old = join(discord, user);
  await old.slash("balance");
  expect(await factsOf(hall, user)).toEqual({
    roles: [role.id, SERVER],
    joinedAt: Date.parse(joined_at),
    accountCreatedAt: Date.parse("2016-04-30T11:18:25.796Z"),
    avatarUrl: `https://cdn.discordapp.com/avatars/${user.id}/abc.png`,
  });

  const sequence = () => hall.engine.store.reader("default").sequence();
  const before = await sequence();
  await old.slash("balance");
  expect(await sequence()).toBe(before);

  discord.welcome(SERVER, BOB);
  discord.dispatch("GUILD_MEMBER_UPDATE", { ...stored, roles: [], guild_id: SERVER });
  await expect.poll(async () => (await factsOf(hall, user)).roles).toEqual([SERVER]);
  discord.dispatch("GUILD_MEMBER_REMOVE", { user, guild_id: SERVER });
  await expect.poll(async () => (await factsOf(hall, user)).roles).toEqual([]);
  expect((await factsOf(hall, BOB)).roles).toEqual([]);
  expect(await hall.engine.call(readMember, { player: "ann" }, call)).toBeUndefined();
  expectNoTrouble();
});

test("a shared realm has the roles of all its servers, and the earliest joining", async () => {
  const { hall, discord, ann } = await openBot({ servers: [SERVER, OTHER_SERVER] });
  await new Servers(hall.engine, { setSignUp: async () => {} }).bind(OTHER_SERVER, "default");
  const joinedAt = hall.clock.now();
  await hall.clock.advance(DAY);
  await join(discord, ANN, { server: OTHER_SERVER }).slash("balance");
  await ann.slash("balance");
  expect(await factsOf(hall, ANN)).toMatchObject({ roles: [OTHER_SERVER, SERVER], joinedAt });
});

test("a role on a screen is a mention in Discord, and its name elsewhere", async () => {
  const run = () => ({
    title: said,
    text: `For ${said}`,
    buttons: [[{ label: said, command: "vip" }]],
  });
  const words = { "feature.vip": "VIP", "command.vip": "Name a role" };
  const vip = defineFeature({
    id: "vip",
    strings: { en: words, fa: words },
    chat: [chatCommand({ name: "vip", params: {}, run })],
  });
  const { hall, discord, ann, expectNoTrouble } = await openBot({ features: [vip] });
  const role = discord.servers.get(SERVER).addRole("Regulars");
  const said = layout.sayRole(role.id);
  await ann.slash("balance");
  const onWeb = () => hall.engine.call(sendChat, { text: "vip" }, { ...call, player: ann.id });
  await until(async () => (await onWeb()).text === "For @Regulars");

  const { embeds, components } = (await ann.slash("vip")).message;
  expect(embeds[0]).toMatchObject({ title: "@Regulars", description: `For <@&${role.id}>` });
  expect(components[0].components[0].label).toBe("@Regulars");
  expectNoTrouble();
});
