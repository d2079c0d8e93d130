import { generateKeyPair, UnsecuredJWT } from "jose";
import { expect, test } from "vitest";
import { MINUTE } from "../../../engine/index.ts";
import { checkSignIn } from "../../cli/doctor/sign-in.ts";
import { readSettings, secretsIn } from "../../cli/settings.ts";
import { WAITING_LIMIT } from "../sign-in/providers/index.ts";
import { openServer } from "../../../../test/support/hall.ts";
import { openDiscordOAuth, openIssuer } from "../../../../test/support/sign-in-providers.ts";
import { openSteam, visit } from "../../../../test/support/sign-in-providers.ts";
import { times } from "../../../../test/support/workshop.ts";

async function open(more) {
  const steam = await openSteam();
  const clock = { ahead: 0, now: () => Date.now() + clock.ahead };
  const server = await openServer({ clock, server: { ...steam.options, ...more } });
  const post = (kind, body) => server.send(`POST /v1/auth/${kind}`, { body, token: null });
  const oidc = (idToken) => post("oidc", { provider: "keycloak", idToken });
  const sequence = () => server.engine.store.reader("default").sequence();
  return { server, steam, post, oidc, sequence };
}

async function openWithIssuer(more) {
  const issuer = await openIssuer();
  const opened = await open({ oidcProviders: { keycloak: issuer.options }, ...more });
  await issuer.start(opened.server.url);
  return { ...opened, issuer };
}

const rejection = (of) => ({ status: 401, body: { code: "credential_rejected", of } });

test("an issuer's token and its page reach one player, who is not shown by their real name", async () => {
  const { server, issuer, post, oidc } = await openWithIssuer();
  const { player } = (await oidc(await issuer.idToken("ann"))).body;
  expect(player.name).toBe("ann_plays");
  expect((await oidc(await issuer.idToken("bob"))).body.player.id).not.toBe(player.id);
  for (const claims of [{ azp: "android" }, { aud: ["project", "game"], azp: "game" }]) {
    expect((await oidc(await issuer.forge(claims))).body.player.id).toBe(player.id);
  }

  issuer.user = "ann";
  const back = await visit(server, "keycloak", issuer.follow);
  const other = await visit(server, "keycloak", issuer.follow);
  const returnAt = (url) => post("callbacks", { ...back, url });
  expect(await returnAt(other.url)).toMatchObject(rejection("visit"));
  expect(await returnAt(back.url.replace("/keycloak", "/steam"))).toMatchObject(rejection("visit"));
  expect(await returnAt(back.url.replace(/&iss=[^&]+/, ""))).toMatchObject(rejection("issuer"));
  const { proof } = (await post("callbacks", back)).body;
  expect((await post("proof", { proof })).body.player.id).toBe(player.id);
  expect(await post("callbacks", back)).toMatchObject(rejection("visit"));
  expect((await server.send("GET /v1/players/me", { token: proof })).status).toBe(401);
  server.clock.ahead = 11 * MINUTE;
  expect(await post("proof", { proof })).toMatchObject(rejection("visit"));
  expect(server.errors).toEqual([]);

  const failWith = (error) => returnAt(back.url.replace(/code=[^&]+/, `error=${error}`));
  expect(await failWith("access_denied")).toMatchObject(rejection("declined"));
  expect((await failWith("invalid_scope")).status).toBe(502);
  expect(server.errors[0].cause.message).toContain("invalid_scope");
});

test("each fault of a token is named, and changes nothing", async () => {
  const { server, issuer, post, oidc, sequence } = await openWithIssuer();
  const strangers = (await generateKeyPair("RS256")).privateKey;
  const secret = Buffer.from(issuer.options.clientSecret);
  const claims = { iss: issuer.url, aud: "game", sub: "ann", exp: 4e9 };
  const { token } = await server.guest();
  const before = await sequence();
  for (const [of, idToken] of [
    ["issuer", await issuer.forge({ iss: "https://another.example" })],
    ["audience", await issuer.idToken("ann", "other-game")],
    ["audience", await issuer.forge({ aud: ["other-game", "game"], azp: "other-game" })],
    ["malformed", await issuer.forge({}, { typ: "at+jwt" })],
    ["malformed", await issuer.forge({ typ: "Bearer" })],
    ["malformed", await issuer.forge({ events: {} })],
    ["signature", await issuer.forge({}, { key: strangers })],
    ["signature", await issuer.forge({}, { key: secret, alg: "HS256" })],
    ["signature", new UnsecuredJWT(claims).encode()],
    ["expired", await issuer.forge({ exp: Date.now() / 1000 - 60 })],
    ["malformed", await issuer.forge({ exp: undefined })],
    ["malformed", await issuer.forge({ sub: 7 })],
    ["malformed", "not a token"],
  ]) {
    expect(await oidc(idToken), of).toMatchObject(rejection(of));
    const body = { provider: "keycloak", idToken };
    const link = await server.send("POST /v1/players/me/identities", { body, token });
    expect(link, of).toMatchObject(rejection(of));
  }
  for (const provider of ["google", "steam"]) {
    expect((await post("oidc", { provider, idToken: "00" })).status).toBe(404);
  }
  expect([await sequence(), server.errors]).toEqual([before, []]);
});

test("a provider that hangs is named, and changes nothing", async () => {
  const { server, issuer, steam, post, oidc, sequence } = await openWithIssuer({
    providerTimeoutMs: 50,
  });
  const before = await sequence();
  issuer.hangs = true;
  steam.intercept = () => new Promise(() => undefined);
  const down = (name) => ({ status: 502, body: { detail: expect.stringContaining(name) } });
  expect(await oidc(await issuer.forge({}))).toMatchObject(down("Keycloak did not answer"));
  expect(await post("steam", { ticket: "00" })).toMatchObject(down("Steam did not answer"));
  expect(await sequence()).toBe(before);
  expect(server.errors[1].cause.message).toMatch(/v1\/ gave no answer$/);
});

test("only so many wait for one provider, and it works again once it answers", async () => {
  const { steam, post } = await open({ providerTimeoutMs: 60_000 });
  const body = { ticket: steam.ticketOf(steam.user) };
  let release;
  const held = new Promise((resolve) => (release = resolve));
  steam.intercept = () => held;
  const waiting = times(WAITING_LIMIT, () => post("steam", body));
  await expect.poll(() => steam.requests.length, { timeout: 30_000 }).toBe(WAITING_LIMIT);
  expect((await post("steam", body)).status).toBe(503);
  release();
  expect(new Set((await waiting).map(({ body }) => body.player.id)).size).toBe(1);
  expect((await post("steam", body)).status).toBe(200);
});

test("Steam's ticket and its page reach one player, and neither can be altered", async () => {
  const { server, steam, post } = await open({ steamIdentity: "hall" });
  const lent = steam.ticketOf(steam.user, { ownersteamid: "76561197960287931" });
  const { player } = (await post("steam", { ticket: lent })).body;
  expect(steam.requests[0].query.get("identity")).toBe("hall");
  expect(await post("steam", { ticket: "abcd" })).toMatchObject(rejection("ticket"));
  const banned = steam.ticketOf(steam.user, { publisherbanned: true });
  expect(await post("steam", { ticket: banned })).toMatchObject(rejection("banned"));

  const { proof } = (await post("callbacks", await visit(server, "steam"))).body;
  expect((await post("proof", { proof })).body.player.id).toBe(player.id);
  const forAnother = new URL((await visit(server, "steam")).url).searchParams;
  for (const alter of [
    (url) => url.replaceAll(steam.user, "76561197960287931"),
    (url) => url.replace("claimed_id%2C", ""),
    (url) => `${url.split("&")[0]}&${forAnother}`,
  ]) {
    const back = await visit(server, "steam");
    const answer = await post("callbacks", { ...back, url: alter(back.url) });
    expect(answer).toMatchObject(rejection("visit"));
  }
});

test("the doctor names each provider's fault", async () => {
  const [issuer, steam, discord] = [
    await openIssuer(),
    await openSteam(),
    await openDiscordOAuth(),
  ];
  const publicUrl = "https://hall.example";
  await issuer.start(publicUrl);
  discord.redirects = [`${publicUrl}/sign-in/discord`];
  const keycloak = (change) => ({ oidcProviders: { keycloak: { ...issuer.options, ...change } } });
  const sound = { publicUrl, ...keycloak(), ...steam.options, ...discord.options };
  const faultsOf = async (change) =>
    (await checkSignIn({ ...sound, ...change }))
      .filter(({ status }) => status !== "ok")
      .map(({ subject, detail }) => `${subject}: ${detail}`);

  expect(await faultsOf({})).toEqual([]);
  for (const [change, fault] of [
    [keycloak({ clientSecret: "wrong" }), /Keycloak: It refuses the client/],
    [keycloak({ issuer: `${issuer.url}/` }), /Keycloak: The issuer .* calls itself/],
    [keycloak({ issuer: `${issuer.url}/typo` }), /Keycloak: .* answered 404/],
    [{ steamApiKey: "wrong" }, /Steam: It refuses the key/],
    [{ steamAppId: undefined }, /needs both STEAM_API_KEY and STEAM_APP_ID/],
    [{ discordClientSecret: "wrong" }, /Discord: It refuses the client secret/],
    [{ discordToken: undefined }, /needs both DISCORD_CLIENT_SECRET and DISCORD_TOKEN/],
  ]) {
    expect(await faultsOf(change)).toEqual([expect.stringMatching(fault)]);
  }
  discord.redirects = [];
  expect(await faultsOf({})).toEqual([expect.stringMatching(/not send browsers back to https:/)]);
});

test("a mistake in the list of issuers is named, and its secrets stay out of logs", () => {
  const read = (oidcProviders) => readSettings(["oidcProviders"], { oidcProviders });
  const one = (fields, id = "mine") =>
    JSON.stringify({ [id]: { issuer: "https://id.example", ...fields } });
  expect(secretsIn(read(one({ clientId: "a", clientSecret: "hush" })))).toEqual(["hush"]);
  expect(() => read("google")).toThrow("must be JSON");
  expect(() => read(one({}))).toThrow("at mine: needs clientId or audiences");
  expect(() => read(one({ clientId: "a" }, "steam"))).toThrow("other than device");
  expect(() => read(one({ clientId: "a", issuer: "http://id.example" }))).toThrow("at mine.issuer");
});
