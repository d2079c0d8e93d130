import { expect, test } from "vitest";
import { ANN, BOB, memberOf, openBot, shown } from "../../../../test/support/discord-bot.ts";
import { SERVER } from "../../../../test/support/discord.ts";

const reason = "Looking into it";

test("a freeze holds against every right that Discord vouches for", async () => {
  const { hall, discord, manager: operator } = await openBot();
  await operator.slash("server trust", { managers: "on" });
  const bob = memberOf(discord, BOB, { manager: true });
  const role = discord.servers.get(SERVER).addRole("Regular");
  await bob.slash("admin console");
  const inConsole = () => hall.as(bob.id).call("GET /v1/staff/players");
  await inConsole();
  await operator.slash("admin freeze", { player: BOB, reason });

  const logLength = async () => (await hall.call("GET /v1/staff/log", {})).data.length;
  const before = await logLength();
  const gift = { who: ANN, amount: "500", currency: "coins", reason };
  for (const [command, values] of [
    ["admin give", gift],
    ["admin unfreeze", { player: BOB, reason }],
    ["admin console"],
    ["admin channels", { change: "allow", reason }],
    ["admin staff-role", { role, reason }],
    ["admin role-sell", { role, price: "1", currency: "coins", reason }],
    ["server announce"],
    ["server quiet"],
    ["server signup", { guests: "on" }],
  ]) {
    expect(shown((await bob.slash(command, values)).message), command).toContain("frozen");
  }
  expect(await bob.complete("admin give", "currency", "co")).toEqual([]);
  await expect(inConsole()).rejects.toMatchObject({ code: "frozen" });
  expect(await logLength()).toBe(before);

  await operator.slash("admin unfreeze", { player: BOB, reason });
  await bob.slash("admin give", gift);
  expect((await hall.as(operator.id).read()).balances.coins).toBe(1500);
});
