import { expect, test } from "vitest";
import { codeOf, openCookieHall } from "../../../../test/support/cookies.ts";

test.each([
  ["heists", { approach: "smash" }, 1109],
  ["hunts", {}, 10],
  ["strikes", { boss: "golem", role: "dps" }, 100],
  ["guild", { name: "Owls" }, 2500],
])("%s charge no more than the player was shown", async (path, input, price) => {
  const { hall } = await openCookieHall({ ann: 5546 });
  const ann = hall.as("ann");
  await ann.grant(2000);
  const before = await ann.read();
  const send = (maxPrice) => ann.call(`POST /v1/players/{id}/${path}`, { ...input, maxPrice });
  await expect(send(price - 1)).rejects.toMatchObject({
    code: "charge_changed",
    params: { price },
  });
  expect(await ann.read()).toEqual(before);
  expect(await codeOf(send(price))).not.toBe("charge_changed");
  expect((await ann.read()).balances).not.toEqual(before.balances);
});

test("a heist's button in chat holds the fine that stood beside it", async () => {
  const { hall } = await openCookieHall({ ann: 546 });
  const ann = hall.as("ann");
  const smash = (await ann.chat(".heist")).buttons[0][2].command;
  await ann.grant(5000, "cookies");
  expect((await ann.chat(smash)).refusal.code).toBe("charge_changed");
  expect((await ann.chat(".heist smash")).refusal).toBeUndefined();
});

test("Run It Back names the bet that it repeats", async () => {
  const { hall } = await openCookieHall({ ann: 1000 });
  await hall.as("ann").chat(".roulette 10 zero");
  const { buttons } = await hall.as("ann").chat(".roulette red");
  expect(buttons[1][0].label).toBe("Run It Back · 🟢 Zero");
});
