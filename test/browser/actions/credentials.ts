import { expect } from "vitest";
import { issueOwnerLink } from "../../../src/admin/staff/index.ts";
import { SYSTEM } from "../../../src/engine/index.ts";
import { issueLink } from "../../../src/adapters/http/index.ts";
import { readLogin } from "../../../src/adapters/http/sign-in/logins.ts";
import { verifySecret, normalizeCode } from "../../../src/adapters/http/sign-in/secrets.ts";
import { button, fill, inDialog, inMain } from "./controls.ts";
import { tokenOf } from "./troubles.ts";

const SAVE = "PUT /v1/players/{id}/account";
const [OLD, NEW] = ["the old password", "the new password"];

const loginOf = (server, player) => server.call(readLogin, { player }, { caller: SYSTEM });
const epochOf = (server, player) => async () => (await loginOf(server, player)).epoch;
const save = (player) => player.call(SAVE, { username: player.id, password: OLD });

const signedInAs = (server, id) => async (page) => {
  await page.locator(".purses").waitFor();
  const who = async () =>
    (await server.send("GET /v1/players/me", { token: await tokenOf(page) })).body.id;
  await expect.poll(who).toBe(id);
};

/** The page shows the recovery code that is in force, and is signed in behind it. */
const showsCode = (server, id) => ({
  shows: ({ recoveryCode }) => recoveryCode,
  async check(page, { recoveryCode }) {
    const { password } = await loginOf(server, id);
    expect(await verifySecret(normalizeCode(recoveryCode), password.recoveryHash)).toBe(true);
    await button(page, "I have kept it").click();
    await signedInAs(server, id)(page);
  },
});

const inForm = (opener, fields) => async (page) => {
  for (const name of [opener].flat()) await button(page, name).click();
  await fill(page, fields);
  return page.getByRole("dialog").locator("[type=submit]");
};

/** A sign-in changes nothing on the server, so it counts as done when the tab has a token. */
function signingIn(server, id) {
  let done = 0;
  const check = (page) => signedInAs(server, id)(page).then(() => (done = 1));
  return { token: null, count: () => done, shows: id, check };
}

export const credentials = {
  "saving an account": {
    route: SAVE,
    async stage(server) {
      const { token, player } = await server.guest();
      return {
        token,
        path: "/settings",
        ready: inForm("Save my account", { Username: player.id, "New password": NEW }),
        count: async () => {
          const { epoch, password } = await loginOf(server, player.id);
          return epoch + Number(password !== undefined);
        },
        ...showsCode(server, player.id),
      };
    },
  },
  "changing a password": {
    route: SAVE,
    async stage(server, player) {
      await save(player);
      return {
        path: "/settings",
        ready: inForm("Change password", { "Current password": OLD, "New password": NEW }),
        count: epochOf(server, player.id),
        ...showsCode(server, player.id),
      };
    },
  },
  recovery: {
    route: "POST /v1/auth/recovery",
    async stage(server, player) {
      const fields = { Username: player.id, "Recovery code": (await save(player)).recoveryCode };
      return {
        token: null,
        path: "/",
        ready: inForm(["I have an account", "I forgot my password"], {
          ...fields,
          "New password": NEW,
        }),
        count: epochOf(server, player.id),
        ...showsCode(server, player.id),
      };
    },
  },
  "signing in": {
    route: "POST /v1/auth/password",
    keyless: true,
    async stage(server, player) {
      await save(player);
      const ready = inForm("I have an account", { Username: player.id, Password: OLD });
      return { path: "/", ready, ...signingIn(server, player.id) };
    },
  },
  "a sign-in link": {
    route: "POST /v1/auth/link",
    async stage(server, player) {
      const { path } = await server.call(issueLink, {}, { caller: SYSTEM, player: player.id });
      return { path, ready: (page) => inMain(page, "Sign in"), ...signingIn(server, player.id) };
    },
  },
  "unlinking a device": {
    route: "DELETE /v1/players/{id}/identities",
    keyless: true,
    async stage(_server, player) {
      await save(player);
      await player.call("POST /v1/players/{id}/identities", {
        device: `the device of ${player.id} here`,
      });
      return {
        path: "/settings",
        ready: inForm("Remove A game on a device", {}),
        count: async () => -(await player.call("GET /v1/players/{id}/identities")).data.length,
        shows: "That way to sign in is removed",
      };
    },
  },
  "a guest's signing out everywhere else": {
    route: "DELETE /v1/players/{id}/tokens",
    async stage(server) {
      const { token, player } = await server.guest();
      return {
        token,
        path: "/settings",
        ready: (page) => inMain(page, "Sign out everywhere else"),
        count: epochOf(server, player.id),
        shows: "Every other device is signed out",
        check: signedInAs(server, player.id),
      };
    },
  },
  "the owner's link": {
    route: "POST /v1/players/{id}/role",
    stage: async (server) => ({
      path: (await server.call(issueOwnerLink, {})).path,
      ready: (page) => inMain(page, "Take the keys"),
      count: async () => (await server.call("GET /v1/staff/log", {})).data.length,
      shows: "Every change made here is logged",
    }),
  },
  deletion: {
    route: "DELETE /v1/players/{id}",
    stage: (server, player) => ({
      path: "/settings",
      async ready(page) {
        await inMain(page, "Delete my account").click();
        await fill(page, { "Type “forever” to confirm": "forever" });
        return inDialog(page, "Delete it for good");
      },
      count: epochOf(server, player.id),
      shows: "Your account is deleted.",
    }),
  },
};
