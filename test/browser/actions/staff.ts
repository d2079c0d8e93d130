import { MINUTE } from "../../../src/engine/index.ts";
import { button, entries, fill, inMain, newId, newPlayer } from "./controls.ts";

const STAFF = "/v1/staff";

/**
 * An action of the console, by a new owner. Its `stage` is handed another player to act on, and
 * gives the `opener` of its dialog and the `fields` there. The default `count` is of the staff log.
 */
export const byStaff = (route, stage) => ({
  route,
  async stage(server, owner) {
    await server.call(`PUT ${STAFF}/members/{id}`, { role: "owner" }, { player: owner.id });
    const target = await newPlayer(server);
    const { opener, fields, before, ...scene } = await stage(server, target);
    const reason = `Asked of ${owner.id}`;
    return {
      path: `/staff/players/${target.id}`,
      async ready(page) {
        await before?.(page);
        await (typeof opener === "function" ? opener(page) : inMain(page, opener)).click();
        await fill(page, { ...fields, Reason: reason });
        return page.getByRole("dialog").locator("[type=submit]");
      },
      async count() {
        const { data } = await server.call(`GET ${STAFF}/log`, {});
        return data.filter((action) => action.reason === reason).length;
      },
      shows: /^Done$/,
      ...scene,
    };
  },
});

async function finishJobs(server) {
  server.clock.advance(MINUTE);
  await server.engine.fireTimers();
}

const adjustment = (label) =>
  byStaff(`POST ${STAFF}/players/{id}/adjustments`, (_server, target) => ({
    opener: (page) => button(page.getByRole("listitem", { name: "Coins" }), label),
    fields: { Amount: "500" },
    count: entries(target, "adjustment"),
    shows: label === "Give" ? "20,500" : "19,500",
  }));

const fileOf = () =>
  Buffer.from(`id,balance\n${900000000000000000n + BigInt(newId().slice(1))},70\n`);

export const staff = {
  giving: adjustment("Give"),
  taking: adjustment("Take"),
  "paying many": byStaff(`POST ${STAFF}/adjustments`, (server, target) => ({
    path: "/staff/players",
    opener: "Pay many",
    fields: { Amount: "500", "Player ids": target.id },
    count: () => finishJobs(server).then(entries(target, "adjustment")),
    shows: /^Done for \d of 1\.$/,
  })),
  "sending mail": byStaff(`POST ${STAFF}/mail`, (_server, target) => ({
    path: "/staff/mail",
    opener: "Write a mail",
    fields: { Text: "Sorry", "Player ids": target.id },
  })),
  "making a code": byStaff(`POST ${STAFF}/codes`, (_server, target) => ({
    path: "/staff/codes",
    opener: "Make a code",
    fields: { Code: `GIFT-${target.id}`, "Amount 1": "500" },
  })),
  "a reversal": byStaff(`POST ${STAFF}/entries/{entry}/reversal`, (_server, target) => ({
    opener: /^Reverse$/,
    count: entries(target, "reversal"),
  })),
  "topping up the vault": byStaff(`POST ${STAFF}/vault`, (server) => ({
    path: "/staff/economy",
    opener: "Top up",
    fields: { Amount: "500" },
    count: async () => (await server.call("GET /v1/vault", {})).balance / 500,
  })),
  "giving an item": byStaff(`POST ${STAFF}/players/{id}/items`, () => ({ opener: "Give an item" })),
  "taking an item": byStaff(
    `DELETE ${STAFF}/players/{id}/items/{item}`,
    async (_server, target) => {
      await target.call("POST /v1/players/{id}/purchases", { item: "picture2" });
      return { opener: (page) => button(page.locator(".staff-held"), "Take") };
    },
  ),
  "days of Pro": byStaff("POST /v1/players/{id}/plan", () => ({
    opener: "Pro plan",
    fields: { Days: "7" },
  })),
  "an import": byStaff(`POST ${STAFF}/imports`, (server) => {
    const file = fileOf();
    // Both tabs must be handed the very same file, down to the time at which it was changed.
    const choose = (input, text) => {
      const files = new DataTransfer();
      files.items.add(new File([text], "old.csv", { lastModified: 1 }));
      input.files = files.files;
      input.dispatchEvent(new Event("change", { bubbles: true }));
    };
    return {
      path: "/staff/moving",
      before: (page) => page.locator("input[type=file]").evaluate(choose, file.toString()),
      opener: "Import 1 account",
      count: async () => (
        await finishJobs(server),
        (await server.call(`GET ${STAFF}/imports`, {})).data.length
      ),
      shows: /import has begun|imported already|already imported/i,
    };
  }),
  "reversing an import": byStaff(`POST ${STAFF}/imports/{import}/reversal`, async (server) => {
    await server.call(`POST ${STAFF}/imports`, { file: fileOf(), currency: "cookies" });
    await finishJobs(server);
    return { path: "/staff/moving", opener: /^Reverse$/ };
  }),
  appointing: byStaff(`PUT ${STAFF}/members/{id}`, () => ({ opener: "Staff role" })),
  dismissing: byStaff(`DELETE ${STAFF}/members/{id}`, async (server, target) => {
    await server.call(`PUT ${STAFF}/members/{id}`, { role: "admin" }, { player: target.id });
    return {
      path: "/staff/team",
      opener: (page) => button(page.getByRole("row").filter({ hasText: target.id }), "Remove"),
    };
  }),
  "making a key": byStaff(`POST ${STAFF}/keys`, (server) => ({
    path: "/staff/keys",
    opener: "Make a key",
    fields: { Name: "Game" },
    count: async () => (await server.call(`GET ${STAFF}/keys`, {})).data.length,
    // Its secret is not stored, so only the first reply can have it.
    shows: /Your new key|was made already/,
  })),
  "revoking a key": byStaff(`DELETE ${STAFF}/keys/{key}`, async (server) => {
    await server.call(`POST ${STAFF}/keys`, { name: "Old" });
    return { path: "/staff/keys", opener: /^Revoke$/ };
  }),
  "deleting a player": byStaff(`DELETE ${STAFF}/players/{id}`, (server, target) => ({
    opener: /^Delete$/,
    count: async () => Number((await server.send(`GET /v1/players/${target.id}`)).status === 404),
    shows: "Newest players",
  })),
};
