import sharp from "sharp";
import { expect, test, vi } from "vitest";
import { BOB, controlOn, memberOf, openBot, shown } from "../../../../test/support/discord-bot.ts";
import { openDiscord, SERVER } from "../../../../test/support/discord.ts";
import { avatarFetcher } from "../avatars.ts";
import { CDN } from "../cdn.ts";

const square = (side) =>
  sharp({ create: { width: side, height: side, channels: 3, background: "#f0f" } })
    .png()
    .toBuffer();

const sizeOf = async (bytes) => {
  const { format, width, height } = await sharp(bytes).metadata();
  return `${format} ${width}x${height}`;
};

const fileIn = ({ embeds, files }, place) =>
  files.find(({ name }) => embeds[0][place].url === `attachment://${name}`).bytes;

/** The wait for an avatar ends when the test says so, and not because the machine is slow. */
function holdDeadlines() {
  const deadlines = [];
  vi.spyOn(AbortSignal, "timeout").mockImplementation(() => {
    deadlines.push(new AbortController());
    return deadlines.at(-1).signal;
  });
  return () => deadlines.at(-1).abort();
}

test("messages have the member's avatar, and pictures of what happened", async () => {
  const { discord, ann, expectNoTrouble } = await openBot();
  const bob = memberOf(discord, { ...BOB, avatar: "b0b" }, { nick: "*Bob*" });
  const hunt = (await bob.slash("hunt")).message;
  const icon_url = `${CDN}/avatars/${BOB.id}/b0b.png`;
  expect(hunt.embeds[0].author).toEqual({ name: "*Bob*", icon_url });
  expect(await sizeOf(fileIn(hunt, "image"))).toBe("png 640x320");

  await ann.slash("cookies collect");
  const hand = (await ann.slash("blackjack", { wager: "10" })).message;
  expect(hand.embeds[0].author.icon_url).toMatch(/embed\/avatars\/[0-5]\.png$/);
  expect(await sizeOf(fileIn(hand, "image"))).toBe("png 640x344");

  const wheel = (await ann.slash("roulette")).message;
  for (const label of [/^🔴 Red$/, /^⚫ Black$/, /^🟢 Zero$/]) controlOn(wheel, label);
  expect(await sizeOf(fileIn(wheel, "thumbnail"))).toBe("png 160x160");

  // The stand-in has no such avatar, and the card is drawn all the same.
  const card = (await ann.slash("profile view", { player: { ...BOB, avatar: "b0b" } })).message;
  expect(await sizeOf(fileIn(card, "image"))).toBe("png 1200x630");
  const figures = (await ann.press(card, /^Adventure$/)).message;
  expect(figures.embeds[0].author).toEqual({ name: "*Bob*", icon_url });
  expect(shown(figures)).toMatch(/Hunts\n1/);
  expectNoTrouble();
});

test("an avatar is fetched once, and only a small PNG from the CDN's own path is taken", async () => {
  const { api, directory } = await openDiscord();
  const fetchAvatar = avatarFetcher(api);
  const timeOut = holdDeadlines();
  const small = await square(64);
  const answers = {
    good: small,
    svg: Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'),
    cut: small.subarray(0, 60),
    long: Buffer.concat([small, Buffer.alloc(600_000)]),
    vast: await square(1100),
    moved: (response) => response.writeHead(302, { location: "/avatars/1/good.png" }).end(),
    silent: timeOut,
  };
  const got = {};
  for (const [name, answer] of Object.entries(answers)) {
    directory.avatars.set(`/avatars/1/${name}.png`, answer);
    const png = await fetchAvatar(`${CDN}/avatars/1/${name}.png`);
    if (png) got[name] = await sizeOf(png);
  }
  expect(got).toEqual({ good: "png 256x256" });

  const asked = [...directory.asked];
  await fetchAvatar(`${CDN}/avatars/1/good.png`);
  await fetchAvatar(`${CDN}/avatars/1/svg.png`);
  expect(await fetchAvatar(`${new URL(api).origin}/avatars/1/good.png`)).toBeUndefined();
  expect(await fetchAvatar(`${CDN}/avatars/1/../2/good.png`)).toBeUndefined();
  expect(directory.asked).toEqual(asked);
});

test("members imported while the bot was off get their names and avatars on boards", async () => {
  holdDeadlines();
  const opened = await openBot();
  const { discord } = opened;
  const users = Array.from({ length: 130 }, (_, at) => ({
    id: String(910000000000000000n + BigInt(at)),
    username: `member${at}`,
    avatar: "abc",
  }));
  const [gone, never, ...present] = users.toReversed();
  for (const user of present) discord.servers.get(SERVER).admit(user);
  discord.directory.strangers.set(gone.id, gone);
  discord.directory.avatars.set(`/avatars/${gone.id}/abc.png`, await square(64));
  const rows = users.map(({ id }, at) => `${id},${5000 + at}`);
  const file = Buffer.from(["id,balance", ...rows].join("\n"));
  const { hall, expectNoTrouble } = await opened.restart(async () => {
    await opened.hall.call("POST /v1/staff/imports", { file, currency: "coins", reason: "Moving" });
    await opened.hall.engine.jobs.finishAll("default");
  });

  const board = async () =>
    (await hall.send("GET /v1/leaderboards/coins")).body.data.map(({ player }) => player);
  const names = async () => (await board()).slice(0, 3).map(({ name }) => name);
  await expect.poll(names).toEqual(["member129", never.id, "member127"]);
  const [first, second] = await board();
  expect(second.image).toBeUndefined();
  expect(await sizeOf(await (await fetch(hall.url + first.image)).arrayBuffer())).toBe(
    "png 256x256",
  );
  const chunks = discord.directory.asked.filter(Array.isArray);
  expect(chunks.map((ids) => ids.length)).toEqual([100, 30]);

  await hall.call("DELETE /v1/players/{id}", {}, { player: first.id });
  expect((await fetch(hall.url + first.image)).status).toBe(404);
  expectNoTrouble();
});
