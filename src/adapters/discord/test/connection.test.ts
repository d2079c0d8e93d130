import { describe, expect, test } from "vitest";
import { runCli, startServer } from "../../../../test/support/cli.ts";
import { scratchFolder } from "../../../../test/support/databases.ts";
import { ANN, memberOf, openBot, runBot, shown } from "../../../../test/support/discord-bot.ts";
import { until } from "../../../../test/support/discord-bot.ts";
import { BOT, openDiscord, OTHER_SERVER, SERVER, TOKEN } from "../../../../test/support/discord.ts";
import { openServer, send } from "../../../../test/support/hall.ts";

async function openBoth() {
  const hall = await openServer();
  return { hall, discord: await openDiscord({ clock: hall.clock }) };
}

const expectToAnswer = async (discord) =>
  expect(shown((await memberOf(discord, ANN).slash("balance")).message)).toContain("1,000");

describe("guildhall serve", () => {
  async function serve(token) {
    const discord = await openDiscord();
    const cwd = scratchFolder();
    const env = { DISCORD_TOKEN: token, GUILDHALL_DISCORD_API: discord.api };
    const { url, output, stop: signal } = await startServer({ cwd, env });
    const printed = (pattern) => until(() => pattern.test(output.stderr));
    async function stop() {
      expect(await signal("SIGTERM")).toMatchObject({ code: 0 });
      const levels = output.stderr
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line).level);
      expect(new Set(levels)).toEqual(new Set(["info"]));
      expect(output.stdout + output.stderr).not.toContain(token);
    }
    return { discord, cwd, url, printed, stop };
  }

  test("with a bad token says how to mend it, and keeps the API up", async () => {
    const { url, printed, stop } = await serve("a.wrong.token");
    await printed(/Discord refused the token.*Reset Token.*next try is in 5 seconds/);
    expect((await send(url, "POST /v1/auth/guest", { body: {}, token: null })).status).toBe(200);
    await stop();
  });

  test("with a good one registers the commands and prints the invite link", async () => {
    const { discord, cwd, printed, stop } = await serve(TOKEN);
    await printed(new RegExp(`client_id=${BOT.id}&scope=bot\\+applications.commands`));
    await printed(/plays in the realm default/);
    expect(discord.commands.get(SERVER).map(({ name }) => name)).toContain("saucer");

    const realms = async (...args) => (await runCli(["realms", ...args], { cwd })).stdout;
    expect(await realms("bind", SERVER, "--realm", "club")).toContain("the new realm club");
    expect(JSON.parse(await realms("--json")).data[0]).toEqual({ id: "club", servers: [SERVER] });
    await stop();
  });
});

describe("trouble", () => {
  test("each failure in a row doubles the wait", async () => {
    const { hall, discord } = await openBoth();
    const bot = runBot(hall, discord, { token: "توکن", pace: { retry: 1000 } });
    await bot.logged(/2 seconds/);
    expect(bot.logs[0]).toMatch(/refused the token.*in 1 second\.$/);
  });

  test("a disallowed intent is explained, and the bot comes in once it is allowed", async () => {
    const { hall, discord } = await openBoth();
    discord.messageContentAllowed = false;
    const bot = runBot(hall, discord, { dotCommands: true });
    await bot.logged(/next try/);
    expect(bot.logs[0]).toMatch(/Message Content intent.*GUILDHALL_DISCORD_DOT_COMMANDS/);
    discord.messageContentAllowed = true;
    await bot.logged(/plays in/);
    await expectToAnswer(discord);
  });

  test("an API that is down is explained, and tried again", async () => {
    const { hall, discord } = await openBoth();
    discord.fail = () => [503, 0];
    const bot = runBot(hall, discord);
    await bot.logged(/Discord cannot be reached/);
    discord.fail = () => undefined;
    await bot.logged(/plays in/);
    await expectToAnswer(discord);
  });

  test("a gateway that goes down is explained, and one session follows when it is back", async () => {
    const { hall, discord, bot } = await openBot();
    discord.gatewayDown = true;
    for (const socket of discord.sockets) socket.terminate();
    await bot.logged(/cannot be reached \(its gateway does not answer\)/);
    expect((await hall.send("GET /healthz")).status).toBe(200);
    discord.gatewayDown = false;
    await until(() => bot.logs.filter((line) => line.includes("plays in")).length === 2);
    await expectToAnswer(discord);
    expect(discord.sockets.size).toBe(1);
  });

  test("a dropped connection is resumed without signing in again, and misses nothing", async () => {
    const { discord, bot } = await openBot();
    const [dropped] = discord.sockets;
    dropped.close(4000);
    discord.join(OTHER_SERVER);
    await bot.logged(new RegExp(`${OTHER_SERVER}.* plays in`));
    await expectToAnswer(discord);
    expect(discord.identified).toHaveLength(1);
  });

  test("a server that was down, or added the bot unheard, gets its commands when it arrives", async () => {
    const { discord, bot } = await openBot();
    discord.greet([SERVER, OTHER_SERVER]);
    await expectToAnswer(discord);
    discord.join(OTHER_SERVER);
    expect(await bot.logged(new RegExp(`${OTHER_SERVER}.* plays in`))).toContain("Server 2");
  });

  test("a server that refuses the commands gets the invite link, and another try", async () => {
    const { hall, discord } = await openBoth();
    discord.fail = (route) => route.endsWith("/commands") && [403, 50001];
    const bot = runBot(hall, discord);
    expect(await bot.logged(/did not get its slash commands/)).toContain("Invite it again with");
    discord.fail = () => undefined;
    await bot.logged(/plays in/);
    await expectToAnswer(discord);
  });
});

test("a crowd is answered on one connection, and a badge goes to one of them", async () => {
  const achievements = { early: { name: "Early", balance: "cookies", goal: 1, badge: true } };
  const { hall, discord, expectNoTrouble } = await openBot({ content: { achievements } });
  const crowd = Array.from({ length: 50 }, (_, index) =>
    memberOf(discord, { id: `9100000000000000${10 + index}`, username: `member${index}` }),
  );
  const replies = await Promise.all(crowd.map((member) => member.slash("cookies collect")));
  expect(replies.filter(({ message }) => shown(message).includes("🏆 Early"))).toHaveLength(1);
  expect(discord.dials).toBe(1);
  expectNoTrouble();
  await hall.expectCleanAudit();
});

test("one process at a time runs the bot, and the next takes over when it stops", async () => {
  const { hall, discord, bot } = await openBot();
  const second = await openServer({ database: hall.database, clock: hall.clock });
  const waiting = runBot(second, discord, { pace: { lease: 15_000 } });
  await waiting.logged(/Another Guildhall process has the bot/);
  expect(discord.identified).toHaveLength(1);

  await bot.stop();
  await waiting.logged(/plays in the realm default/);
  await expectToAnswer(discord);
  expect([discord.sockets.size, discord.refused]).toEqual([1, []]);
});
