import { z } from "zod";
import { DISCORD } from "../../../../chat/index.ts";
import { authorizationUrl, exchangeCode, refusesClient, type Client } from "./oauth.ts";
import { firstName, type Provider } from "./provider.ts";
import { sender } from "./requests.ts";

export interface DiscordOptions {
  botToken: string;
  clientSecret: string;
  /** The realm of each server that the bot knows, by the server's id. */
  servers: () => Promise<ReadonlyMap<string, { realm: string }>>;
  api?: string;
  site?: string;
}

/** Discord may block a request whose user agent has another form. */
const USER_AGENT = "DiscordBot (guildhall, 1)";

const Application = z.object({ id: z.string(), redirect_uris: z.array(z.string()).nullish() });
const Grant = z.object({ access_token: z.string() });
const User = z.object({
  id: z.string().regex(/^\d{17,20}$/),
  username: z.string(),
  global_name: z.string().nullish(),
});
/** One page has them all: it holds 200, which is the most that a user can join. */
const Servers = z.array(z.object({ id: z.string(), name: z.string() }));

export function discordProvider(options: DiscordOptions, timeoutMs: number): Provider {
  const { api = "https://discord.com/api", site = "https://discord.com" } = options;
  const send = sender(timeoutMs, USER_AGENT);

  const read = async <T>(path: string, authorization: string, schema: z.ZodType<T>): Promise<T> =>
    (await send(`${api}/v10${path}`, { headers: { authorization } })).json(schema);
  const readApplication = (): Promise<z.output<typeof Application>> =>
    read("/applications/@me", `Bot ${options.botToken}`, Application);

  let clientId: string | undefined;
  const client = async (): Promise<Client> => ({
    id: (clientId ??= (await readApplication()).id),
    secret: options.clientSecret,
    tokenEndpoint: `${api}/v10/oauth2/token`,
  });

  return {
    id: DISCORD,
    name: "Discord",
    redirect: {
      urlOf: async (visit) =>
        authorizationUrl(`${site}/oauth2/authorize`, visit, {
          client_id: (await client()).id,
          scope: "identify guilds",
        }),
      async finish(visit, query) {
        const grant = (await exchangeCode(send, await client(), visit, query)).json(Grant);
        const bearer = `Bearer ${grant.access_token}`;
        const [user, joined, known] = await Promise.all([
          read("/users/@me", bearer, User),
          read("/users/@me/guilds", bearer, Servers),
          options.servers(),
        ]);
        const servers = joined.flatMap(({ id, name }) => {
          const realm = known.get(id)?.realm;
          return realm === undefined ? [] : [{ realm, name }];
        });
        const name = firstName(user.global_name, user.username);
        return { issuer: DISCORD, subject: user.id, name, servers };
      },
    },
    isForMembers: async (realm) =>
      [...(await options.servers()).values()].some((server) => server.realm === realm),
    async diagnose(redirectUri) {
      if (await refusesClient(send, await client(), redirectUri)) {
        return {
          detail: "It refuses the client secret.",
          fix: "Copy DISCORD_CLIENT_SECRET anew from the Developer Portal, under OAuth2.",
        };
      }
      const { redirect_uris: allowed } = await readApplication();
      if (!allowed || allowed.includes(redirectUri)) return;
      return {
        detail: `It will not send browsers back to ${redirectUri}.`,
        fix: "Add that address in the Developer Portal, under OAuth2 and Redirects.",
      };
    },
  };
}
