// A real OpenID Connect issuer on loopback, and stand-ins for Steam and for Discord's OAuth.
import { hash, randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { exportJWK, generateKeyPair, SignJWT } from "jose";
import { onTestFinished, vi } from "vitest";
import { KEPT_ALIVE, openStandIn, redirect } from "./stand-in.ts";

const WEB = { clientId: "web", clientSecret: "the web client's secret" };
const GAME_REDIRECT = "http://127.0.0.1/game";
let keyPair;

/** Follows an issuer's redirects as a browser would, and gives the address at which they leave it. */
async function follow(address) {
  const cookies = new Map();
  let url = new URL(address);
  for (const { origin } = url; url.origin === origin;) {
    const cookie = [...cookies.values()].join("; ");
    const { headers } = await fetch(url, { redirect: "manual", headers: { cookie } });
    for (const line of headers.getSetCookie()) cookies.set(line.split("=")[0], line.split(";")[0]);
    if (!headers.has("location")) throw new Error(`The issuer stopped at ${url}`);
    url = new URL(headers.get("location"), url);
  }
  return url;
}

/**
 * It signs in `user` without asking, and answers nothing while `hangs` is set.
 * `start(url)` registers the web app of that server, which calls it `keycloak`, and must come before any use.
 */
export async function openIssuer() {
  // Both are slow, and most tests need only a stand-in.
  const { default: Provider } = await import("oidc-provider");
  const { privateKey } = await (keyPair ??= generateKeyPair("RS256", { extractable: true }));
  let provider, handle;
  const server = createServer(KEPT_ALIVE, async (request, response) => {
    if (issuer.hangs) return;
    if (!request.url.startsWith("/interaction/")) return handle(request, response);
    const { params } = await provider.interactionDetails(request, response);
    const accountId = issuer.user;
    const grant = new provider.Grant({ accountId, clientId: params.client_id });
    grant.addOIDCScope(params.scope);
    const result = { login: { accountId }, consent: { grantId: await grant.save() } };
    await provider.interactionFinished(request, response, result);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const url = `http://127.0.0.1:${server.address().port}`;

  const issuer = {
    url,
    user: "ann",
    hangs: false,
    options: { issuer: url, ...WEB, audiences: ["game"] },
    follow,
    async start(hallUrl) {
      const game = { token_endpoint_auth_method: "none", redirect_uris: [GAME_REDIRECT] };
      const web = {
        client_secret: WEB.clientSecret,
        redirect_uris: [`${hallUrl}/sign-in/keycloak`],
      };
      const lasting = ["AccessToken", "Grant", "IdToken", "Interaction", "Session"];
      // It warns that it keeps its state in memory.
      const quiet = vi.spyOn(console, "warn").mockReturnValue();
      provider = new Provider(url, {
        clients: [
          { client_id: WEB.clientId, ...web },
          { client_id: "game", ...game },
          { client_id: "other-game", ...game },
        ],
        jwks: { keys: [{ ...(await exportJWK(privateKey)), kid: "one" }] },
        cookies: { keys: ["a key for cookies"] },
        claims: { profile: ["name", "preferred_username"] },
        conformIdTokenClaims: false,
        features: { devInteractions: { enabled: false } },
        ttl: Object.fromEntries(lasting.map((kind) => [kind, 3600])),
        findAccount: (_ctx, sub) => ({
          accountId: sub,
          claims: () => ({ sub, name: "A Real Name", preferred_username: `${sub}_plays` }),
        }),
      });
      quiet.mockRestore();
      // As Okta does, it refuses a client that is named both in the header and in the body.
      provider.use(async (ctx, next) => {
        await next();
        if (!ctx.headers.authorization || !ctx.oidc?.body?.client_id) return;
        Object.assign(ctx, { status: 401, body: { error: "invalid_request" } });
      });
      handle = provider.callback();
    },
    /** An ID token, got as a game gets one. */
    async idToken(user, client_id = "game") {
      issuer.user = user;
      const code_verifier = randomUUID() + randomUUID();
      const common = { client_id, redirect_uri: GAME_REDIRECT };
      const query = new URLSearchParams({
        ...{ ...common, response_type: "code", scope: "openid profile" },
        code_challenge: hash("sha256", code_verifier, "base64url"),
        code_challenge_method: "S256",
      });
      const code = (await follow(`${url}/auth?${query}`)).searchParams.get("code");
      const form = { ...common, grant_type: "authorization_code", code, code_verifier };
      const answer = await fetch(`${url}/token`, {
        method: "POST",
        body: new URLSearchParams(form),
      });
      return (await answer.json()).id_token;
    },
    /** A token that the issuer would never give. */
    forge: (claims, { key = privateKey, ...header } = {}) =>
      new SignJWT({ iss: url, aud: "game", sub: "ann", exp: Date.now() / 1000 + 600, ...claims })
        .setProtectedHeader({ alg: "RS256", kid: "one", ...header })
        .sign(key),
  };
  return issuer;
}

/** Where a stand-in's page sends the browser. */
export async function destinationOf(address) {
  const page = await (await fetch(address)).text();
  return new URL(JSON.parse(/location\.replace\((.*)\)/.exec(page)[1]));
}

/** Its page signs in `user` without asking. `ticketOf` gives a ticket as Steam's client would. */
export async function openSteam() {
  const [key, appId] = ["a-publishers-key", 480];
  const [tickets, assertions] = [new Map(), new Map()];

  function assertion(query) {
    const id = `https://steamcommunity.com/openid/id/${steam.user}`;
    const signed = {
      op_endpoint: `${steam.url}/openid/login`,
      claimed_id: id,
      identity: id,
      return_to: query.get("openid.return_to"),
      response_nonce: new Date().toISOString() + randomUUID(),
      assoc_handle: "1234567890",
    };
    const fields = {
      ...signed,
      signed: ["signed", ...Object.keys(signed)].join(),
      sig: randomUUID(),
    };
    assertions.set(fields.sig, fields);
    const back = new URL(signed.return_to);
    const all = { ns: query.get("openid.ns"), mode: "id_res", ...fields };
    for (const [name, value] of Object.entries(all)) back.searchParams.set(`openid.${name}`, value);
    return redirect(back.href);
  }

  function check(form) {
    const fields = assertions.get(form.get("openid.sig"));
    assertions.delete(form.get("openid.sig"));
    const isValid =
      form.get("openid.mode") === "check_authentication" &&
      fields !== undefined &&
      Object.entries(fields).every(([name, value]) => form.get(`openid.${name}`) === value);
    return `ns:http://specs.openid.net/auth/2.0\nis_valid:${isValid}\n`;
  }

  const steam = await openStandIn(({ method, path, query, body }) => {
    if (path === "/openid/login") {
      return method === "GET" ? assertion(query) : check(new URLSearchParams(body));
    }
    if (path !== "/ISteamUserAuth/AuthenticateUserTicket/v1/") return [404, {}];
    if (query.get("key") !== key) return [403, "Access is denied."];
    const params = query.get("appid") === String(appId) && tickets.get(query.get("ticket"));
    const error = { errorcode: 101, errordesc: "Invalid ticket" };
    return [200, { response: params ? { params } : { error } }];
  });
  return Object.assign(steam, {
    user: "76561197960287930",
    options: { steamApiKey: key, steamAppId: appId, steamApi: steam.url, steamSite: steam.url },
    ticketOf(steamid, more) {
      const ticket = hash("sha256", randomUUID());
      const bans = { vacbanned: false, publisherbanned: false };
      tickets.set(ticket, { result: "OK", steamid, ownersteamid: steamid, ...bans, ...more });
      return ticket;
    },
  });
}

/** Its page signs in `user`, who is in `servers`, without asking. With no user it is cancelled. */
export async function openDiscordOAuth() {
  const [clientId, secret, botToken] = ["800000000000000001", "a-client-secret", "a.bots.token"];
  const grants = new Map();

  function authorize(query) {
    const back = new URL(query.get("redirect_uri"));
    const [code, { user, servers }] = [randomUUID(), discord];
    grants.set(code, { query, user, servers });
    const outcome = user ? { code } : { error: "access_denied" };
    back.search = new URLSearchParams({ ...outcome, state: query.get("state") });
    return query.get("client_id") === clientId ? redirect(back.href) : [400, {}];
  }

  function exchange(form) {
    if (form.get("client_id") !== clientId || form.get("client_secret") !== secret) {
      return [401, { error: "invalid_client" }];
    }
    const grant = grants.get(form.get("code"));
    grants.delete(form.get("code"));
    const isRight =
      grant?.query.get("redirect_uri") === form.get("redirect_uri") &&
      grant.query.get("code_challenge") === hash("sha256", form.get("code_verifier"), "base64url");
    if (!isRight) return [400, { error: "invalid_grant" }];
    const access_token = randomUUID();
    grants.set(`Bearer ${access_token}`, grant);
    return [200, { access_token, token_type: "Bearer", scope: grant.query.get("scope") }];
  }

  const discord = await openStandIn(({ path, query, headers, body }) => {
    if (path === "/oauth2/authorize") return authorize(query);
    if (!/^DiscordBot \(.+, .+\)/.test(headers["user-agent"])) return [403, { code: 40333 }];
    if (path === "/api/v10/oauth2/token") return exchange(new URLSearchParams(body));
    if (path === "/api/v10/applications/@me" && headers.authorization === `Bot ${botToken}`) {
      return [200, { id: clientId, redirect_uris: discord.redirects }];
    }
    const grant = grants.get(headers.authorization);
    const has = (scope) => grant?.query.get("scope").split(" ").includes(scope);
    if (path === "/api/v10/users/@me" && has("identify")) return [200, grant.user];
    if (path === "/api/v10/users/@me/guilds" && has("guilds")) return [200, grant.servers];
    return [401, { message: "401: Unauthorized", code: 0 }];
  });
  return Object.assign(discord, {
    user: undefined,
    servers: [],
    redirects: [],
    options: {
      discordToken: botToken,
      discordClientSecret: secret,
      discordApi: `${discord.url}/api`,
      discordSite: discord.url,
    },
  });
}

/** Visits a provider's page as the web app does, and gives what the callback is sent. */
export async function visit(server, provider, go = destinationOf) {
  const { url, verifier } = await server.client(null).call("POST /v1/auth/redirects", { provider });
  return { url: (await go(url)).href, verifier };
}
