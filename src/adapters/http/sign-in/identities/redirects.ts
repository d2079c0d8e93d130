// A browser's visit to a provider's page. The server stores nothing of it: the browser keeps a
// secret verifier, from which the state, the nonce and the PKCE challenge all follow.
import { hash, randomBytes } from "node:crypto";
import { z } from "zod";
import { effect, PUBLIC_URL, type EffectContext } from "../../../../engine/index.ts";
import { askProvider, PROVIDERS, redirectUriOf } from "../providers/index.ts";
import { rejected, type Visit } from "../providers/provider.ts";
import { claimOf, isForMembers, ProviderId, signProof } from "./claims.ts";
import { findEntrant } from "./commands.ts";

const digest = (text: string): string => hash("sha256", text, "base64url");

const visitOf = ({ engine }: EffectContext, provider: string, verifier: string): Visit => ({
  redirectUri: redirectUriOf(engine.port(PUBLIC_URL) ?? "", provider),
  state: digest(`state ${provider} ${verifier}`),
  nonce: digest(`nonce ${provider} ${verifier}`),
  challenge: digest(verifier),
  verifier,
});

export const listProviders = effect({
  name: "list_sign_in_providers",
  summary: "Lists the outside accounts that players can sign in with.",
  route: "GET /v1/auth/providers",
  access: "public",
  result: z.object({
    data: z.array(
      z.object({
        id: z.string(),
        name: z.string(),
        inBrowser: z.boolean().describe("Whether `POST /v1/auth/redirects` takes it."),
      }),
    ),
    next: z.string().nullable(),
  }),
  run({ engine }) {
    const all = [...(engine.port(PROVIDERS)?.values() ?? [])];
    const data = all.map(({ id, name, redirect }) => ({ id, name, inBrowser: !!redirect }));
    return { data, next: null };
  },
});

export const startRedirect = effect({
  name: "start_sign_in_redirect",
  summary:
    "Gives the address of a provider's page, which returns the browser to /sign-in/<provider>.",
  route: "POST /v1/auth/redirects",
  access: "public",
  input: z.strictObject({ provider: ProviderId }),
  result: z.object({
    url: z.string(),
    verifier: z.string().describe("A secret for the browser to keep until it is back."),
  }),
  async run(ctx, { provider }) {
    const visit = visitOf(ctx, provider, randomBytes(32).toString("base64url"));
    const url = await askProvider(ctx, provider, ({ redirect }) => redirect?.urlOf(visit));
    return { url, verifier: visit.verifier };
  },
});

export const finishRedirect = effect({
  name: "finish_sign_in_redirect",
  summary: "Checks what a provider sent the browser back with, and gives a proof of the account.",
  route: "POST /v1/auth/callbacks",
  access: "public",
  input: z.strictObject({
    url: z.url().max(8192).describe("The whole address at which the browser came back."),
    verifier: z.string().length(43),
  }),
  result: z.object({
    proof: z.string().describe("For ten minutes, it signs in or links."),
    name: z.string().nullable(),
    player: z.string().nullable().describe("The account's player in this realm, if it has one."),
    realms: z
      .array(z.object({ id: z.string(), server: z.string().nullable() }))
      .describe("Where it can sign in: the realms of the account's Discord servers, and this one."),
  }),
  async run(ctx, { url, verifier }) {
    const { pathname, searchParams: query } = new URL(url);
    // The state holds the provider, so a browser that comes back at another's address is refused.
    const provider = pathname.split("/").at(-1) ?? "";
    const visit = visitOf(ctx, provider, verifier);
    if (query.get("state") !== visit.state) throw rejected("visit");
    const account = await askProvider(ctx, provider, ({ redirect }) =>
      redirect?.finish(visit, query, ctx.now),
    );
    const claim = claimOf(provider, account);
    const { entrant, mayJoin } = await ctx.callAsServer(findEntrant, { claim });

    // Several servers may share a realm, and one of their names stands for it.
    const servers = new Map<string, string | null>();
    for (const { realm, name } of account.servers ?? []) servers.set(realm, name);
    const proof = await signProof(ctx, claim, [...servers.keys()]);
    if (mayJoin && !(await isForMembers(ctx, provider))) servers.set(ctx.realm, null);
    const realms = [...servers].map(([id, server]) => ({ id, server }));
    return { proof, name: claim.name ?? null, player: entrant?.player ?? null, realms };
  },
});
