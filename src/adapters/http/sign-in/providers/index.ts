import { z } from "zod";
import { DISCORD } from "../../../../chat/index.ts";
import { Refusal, SECOND, type EffectContext, type Port } from "../../../../engine/index.ts";
import { discordProvider, type DiscordOptions } from "./discord.ts";
import { Issuer, oidcProvider } from "./oidc.ts";
import type { Provider } from "./provider.ts";
import { STEAM, steamProvider } from "./steam.ts";

const TIMEOUT_MS = 5 * SECOND;
/** The sign-ins that may wait for one provider in a process, so that one that hangs holds little. */
export const WAITING_LIMIT = 100;

const BUILT_IN = ["device", "password", STEAM, DISCORD];

export const Issuers = z
  .record(z.string(), Issuer, 'must be an object, such as {"google": {"issuer": …}}')
  .refine(
    (all) =>
      Object.keys(all).every((id) => /^[a-z][\w-]{0,31}$/.test(id) && !BUILT_IN.includes(id)),
    `must name each issuer with a short word in lower case, other than ${BUILT_IN.join(", ")}`,
  );

export interface ProviderOptions {
  /** The OpenID Connect issuers that players may sign in with, by an id of your choice. */
  oidcProviders?: Record<string, Issuer>;
  /** A publisher's key of Steam's Web API. With `steamAppId`, it turns on sign-in with Steam. */
  steamApiKey?: string;
  steamAppId?: number;
  /** What the game passes to Steam's `GetAuthTicketForWebApi`. */
  steamIdentity?: string;
  steamApi?: string;
  steamSite?: string;
  /** With `discordToken`, it turns on sign-in with Discord. */
  discordClientSecret?: string;
  discordToken?: string;
  discordApi?: string;
  discordSite?: string;
  discordServers?: DiscordOptions["servers"];
  /** How long each request to a sign-in provider may take. */
  providerTimeoutMs?: number;
}

export const PROVIDERS: Port<ReadonlyMap<string, Provider>> = { name: "sign-in providers" };

/**
 * The page to which a provider sends browsers back, whatever their realm. Each has its own, so that
 * one provider cannot have another's code sent to it (the mix-up attack of RFC 9700).
 */
export const redirectUriOf = (publicUrl: string, provider: string): string =>
  `${publicUrl}/sign-in/${provider}`;

export function providersOf(options: ProviderOptions): Map<string, Provider> {
  const { providerTimeoutMs: timeoutMs = TIMEOUT_MS } = options;
  const all: Provider[] = [];

  const { discordToken: botToken, discordClientSecret: clientSecret } = options;
  if (botToken && clientSecret) {
    const { discordApi: api, discordSite: site } = options;
    const { discordServers: servers = () => Promise.resolve(new Map()) } = options;
    all.push(discordProvider({ botToken, clientSecret, servers, api, site }, timeoutMs));
  }
  for (const [id, issuer] of Object.entries(Issuers.parse(options.oidcProviders ?? {}))) {
    all.push(oidcProvider(id, issuer, timeoutMs));
  }
  const { steamApiKey: key, steamAppId: appId } = options;
  if (key && appId !== undefined) {
    const { steamIdentity: identity, steamApi: api, steamSite: site } = options;
    all.push(steamProvider({ key, appId, identity, api, site }, timeoutMs));
  }
  return new Map(all.map((provider) => [provider.id, provider]));
}

const waiting = new WeakMap<Provider, number>();

/**
 * Asks a provider for a caller who is waiting. Its failures go to the log, and become a refusal.
 * @param ask Gives undefined when the provider cannot do what is asked.
 */
export async function askProvider<T>(
  { engine }: EffectContext,
  id: string,
  ask: (provider: Provider) => Promise<T> | undefined,
): Promise<T> {
  const provider = engine.port(PROVIDERS)?.get(id);
  const unknown = (): Refusal => new Refusal("unknown_sign_in_provider", { provider: id });
  if (!provider) throw unknown();
  const count = (change: number): unknown =>
    waiting.set(provider, (waiting.get(provider) ?? 0) + change);
  if (waiting.get(provider) === WAITING_LIMIT) throw new Refusal("busy");

  count(1);
  try {
    const answer = await ask(provider);
    if (answer === undefined) throw unknown();
    return answer;
  } catch (error) {
    if (error instanceof Refusal) throw error;
    engine.onError(new Error(`Sign-in with ${provider.name} failed`, { cause: error }));
    throw new Refusal("provider_unavailable", { of: "sign_in", provider: provider.name });
  } finally {
    count(-1);
  }
}
