import { existsSync, readFileSync, statSync } from "node:fs";
import { isIP } from "node:net";
import { Option, type Command } from "commander";
import { parse as parseDotEnv } from "dotenv";
import { z } from "zod";
import { DEFAULTS, Issuers, originOf } from "../http/index.ts";
import { parseAddress } from "../peers/address.ts";
import { DEFAULT_DATA } from "../store/index.ts";

/** Something that the person at the keyboard can mend. It is shown without a stack trace. */
export class UsageError extends Error {
  override readonly name = "UsageError";
}

const whole = (max: number): z.ZodType<number, string> =>
  z
    .string()
    .refine(
      (text) => /^\d+$/.test(text) && Number(text) <= max,
      `must be a whole number from 0 to ${max}`,
    )
    .transform(Number);

const isAddressOrRange = (text: string): boolean => {
  const [address = "", bits = "1", ...extra] = text.split("/");
  const widest = { 4: 32, 6: 128 }[isIP(address)] ?? 0;
  return extra.length === 0 && /^\d+$/.test(bits) && Number(bits) >= 1 && Number(bits) <= widest;
};

export const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

export const splitList = (list: string): string[] => list.split(/[\s,]+/).filter(Boolean);
const List = z.string().transform(splitList);

const BaseUrl = z
  .url({ protocol: /^https?$/, error: "must be a URL that starts with http:// or https://" })
  .transform((url) => url.replace(/\/+$/, ""));

const Key = z.string().regex(/^[\x20-\x7e]{24,}$/, "must be 24 or more printable ASCII characters");

const Json = z.string().transform((text, ctx): unknown => {
  try {
    return JSON.parse(text);
  } catch {
    ctx.addIssue("must be JSON");
    return z.NEVER;
  }
});

export const DEFAULT_STATIC = "guildhall-static";

export const SETTINGS = {
  port: {
    env: "PORT",
    about: "the port to listen on",
    schema: whole(65_535).default(DEFAULTS.port),
  },
  host: {
    env: "HOST",
    about: "the address to listen on",
    schema: z.string().default(DEFAULTS.host),
  },
  publicUrl: {
    env: "GUILDHALL_PUBLIC_URL",
    about: "the base of every link that leaves the server",
    schema: BaseUrl.optional(),
  },
  peerAddress: {
    env: "GUILDHALL_PEER_ADDRESS",
    about: "the host:port at which other processes reach this one; by default it picks both",
    schema: z
      .string()
      .refine(parseAddress, "must be a host and a port, such as 10.0.0.5:4500")
      .optional(),
  },
  data: {
    env: "GUILDHALL_DATA",
    about: "the folder of the SQLite file",
    schema: z.string().default(DEFAULT_DATA),
  },
  databaseUrl: {
    env: "GUILDHALL_DATABASE_URL",
    secret: true,
    about: "a postgres:// URL, used instead of SQLite",
    schema: z
      .string()
      .regex(/^postgres(ql)?:\/\//, "must start with postgres://")
      .optional(),
  },
  content: {
    env: "GUILDHALL_CONTENT",
    about: "the content file; guildhall.yaml if it exists",
    schema: z.string().optional(),
  },
  static: {
    env: "GUILDHALL_STATIC",
    about: `a folder of your game's files, to serve at /game/, where its scripts can read the web app's tokens; ${DEFAULT_STATIC} if it exists`,
    schema: z.string().refine(isFolder, "must name a folder that exists").optional(),
  },
  apiKey: {
    env: "GUILDHALL_API_KEY",
    about: "a full-rights key of the realm default",
    schema: Key.optional(),
    secret: true,
  },
  metricsKey: {
    env: "GUILDHALL_METRICS_KEY",
    about: "a key that reads /metrics for every realm and the process, and nothing else",
    schema: Key.optional(),
    secret: true,
  },
  logFormat: {
    env: "GUILDHALL_LOG_FORMAT",
    about: "one of json and text; by default text on a terminal and json elsewhere",
    schema: z.enum(["json", "text"], "must be json or text").optional(),
  },
  playerRate: {
    env: "GUILDHALL_PLAYER_RATE",
    about: "requests a second by one player; 0 for no limit",
    schema: whole(1_000_000).default(DEFAULTS.playerRate),
  },
  signInRate: {
    env: "GUILDHALL_SIGN_IN_RATE",
    about: "sign-ins and new guests a minute from one address; 0 for no limit",
    schema: whole(1_000_000).default(DEFAULTS.signInRate),
  },
  publicRate: {
    env: "GUILDHALL_PUBLIC_RATE",
    about: "requests a second from one address to public routes; 0 for no limit",
    schema: whole(1_000_000).default(DEFAULTS.publicRate),
  },
  trustedProxies: {
    env: "GUILDHALL_TRUSTED_PROXIES",
    about: "addresses or ranges, separated by commas, whose X-Forwarded-For is believed",
    schema: List.refine(
      (list) => list.every(isAddressOrRange),
      "must list addresses such as 10.0.0.1 or 10.0.0.0/8",
    ).optional(),
  },
  corsOrigins: {
    env: "GUILDHALL_CORS_ORIGINS",
    about: "origins, separated by commas, whose pages may use the API and the socket; * for any",
    schema: List.refine(
      (list) => list.every(originOf),
      "must list origins with no path, such as https://game.example, or be *",
    ).optional(),
  },
  stripeSecretKey: {
    env: "STRIPE_SECRET_KEY",
    secret: true,
    about: "Stripe's secret or restricted key, which turns on payment in dollars",
    schema: z
      .string()
      .regex(/^[sr]k_[!-~]+$/, "must start with sk_ or rk_")
      .optional(),
  },
  stripeWebhookSecret: {
    env: "STRIPE_WEBHOOK_SECRET",
    secret: true,
    about: "the signing secret of the webhook /v1/payments/stripe",
    schema: z
      .string()
      .regex(/^whsec_[!-~]+$/, "must start with whsec_")
      .optional(),
  },
  stripeApi: {
    env: "GUILDHALL_STRIPE_API",
    about: "the origin of Stripe's API, for a proxy or a stand-in",
    schema: BaseUrl.refine((url) => url.split("/").length === 3, "must have no path").optional(),
  },
  zarinpalMerchantId: {
    env: "ZARINPAL_MERCHANT_ID",
    secret: true,
    about: "Zarinpal's merchant id, which turns on payment in Toman",
    schema: z.string().length(36, "must be 36 characters long").optional(),
  },
  zarinpalApi: {
    env: "GUILDHALL_ZARINPAL_API",
    about: "the base of Zarinpal's API, for its sandbox or a stand-in",
    schema: BaseUrl.optional(),
  },
  discordToken: {
    env: "DISCORD_TOKEN",
    secret: true,
    about: "a bot's token, which starts the Discord bot",
    schema: z.string().optional(),
  },
  discordDotCommands: {
    env: "GUILDHALL_DISCORD_DOT_COMMANDS",
    about: "set to on, it answers .name in Discord too, which needs the Message Content intent",
    schema: z.stringbool({ error: "must be on or off" }).optional(),
  },
  discordDeleteAfterDays: {
    env: "GUILDHALL_DISCORD_DELETE_AFTER_DAYS",
    about: "deletes a Discord server's own realm this many days after the server removes the bot",
    schema: z
      .string()
      .regex(/^[1-9]\d{0,3}$/, "must be a whole number of days, from 1 to 9999")
      .transform(Number)
      .optional(),
  },
  discordApi: {
    env: "GUILDHALL_DISCORD_API",
    about: "the base of Discord's API, for a proxy or a stand-in",
    schema: BaseUrl.optional(),
  },
  discordClientSecret: {
    env: "DISCORD_CLIENT_SECRET",
    secret: true,
    about: "the client secret of the bot's application, which turns on sign-in with Discord",
    schema: z.string().optional(),
  },
  discordSite: {
    env: "GUILDHALL_DISCORD_SITE",
    about: "the base of Discord's sign-in page, for a stand-in",
    schema: BaseUrl.optional(),
  },
  oidcProviders: {
    env: "GUILDHALL_OIDC_PROVIDERS",
    secret: true,
    about: "the OpenID Connect issuers that players may sign in with, as JSON",
    schema: Json.pipe(Issuers).optional(),
  },
  steamApiKey: {
    env: "STEAM_API_KEY",
    secret: true,
    about: "a publisher's key of Steam's Web API, which turns on sign-in with Steam",
    schema: z.string().optional(),
  },
  steamAppId: {
    env: "STEAM_APP_ID",
    about: "the game's app id on Steam",
    schema: whole(4_294_967_295).optional(),
  },
  steamIdentity: {
    env: "STEAM_IDENTITY",
    about: "the identity that the game passes to Steam's GetAuthTicketForWebApi, if any",
    schema: z.string().optional(),
  },
  steamApi: {
    env: "GUILDHALL_STEAM_API",
    about: "the base of Steam's Web API, for a proxy or a stand-in",
    schema: BaseUrl.optional(),
  },
  steamSite: {
    env: "GUILDHALL_STEAM_SITE",
    about: "the base of Steam's sign-in page, for a stand-in",
    schema: BaseUrl.optional(),
  },
};

export type SettingName = keyof typeof SETTINGS;
export type Settings = { [Name in SettingName]: z.output<(typeof SETTINGS)[Name]["schema"]> };

export const ALL_SETTINGS = Object.keys(SETTINGS) as SettingName[];

/** The values that no log or report may show. */
export const secretsIn = (settings: Partial<Settings>): string[] =>
  ALL_SETTINGS.filter((name) => "secret" in SETTINGS[name])
    .map((name) => settings[name])
    .concat(Object.values(settings.oidcProviders ?? {}).map(({ clientSecret }) => clientSecret))
    .filter((value) => typeof value === "string");

export const flagOf = (name: string): string => `--${name.replace(/[A-Z]/g, "-$&").toLowerCase()}`;

export function withSettings(command: Command, names: readonly SettingName[]): Command {
  for (const name of names) {
    const { about, env } = SETTINGS[name];
    command.addOption(new Option(`${flagOf(name)} <value>`, `${about} (${env})`));
  }
  return command;
}

/** Windows PowerShell saves UTF-16 when output is redirected to a file. */
function readDotEnv(path: string): Record<string, string> {
  if (!existsSync(path)) return {};
  try {
    const bytes = readFileSync(path);
    const encoding = { fffe: "utf-16le", feff: "utf-16be" }[bytes.toString("hex", 0, 2)] ?? "utf-8";
    return parseDotEnv(new TextDecoder(encoding).decode(bytes));
  } catch (error) {
    throw new UsageError(`Cannot read ${path}: ${(error as Error).message}.`);
  }
}

/** A flag wins over the environment, and that over `.env`. An empty value counts as none. */
export function readSettings<Name extends SettingName>(
  names: readonly Name[],
  flags: Partial<Record<string, unknown>>,
): Pick<Settings, Name> {
  const file = readDotEnv(".env");
  const entries = names.map((name) => {
    const { env, schema } = SETTINGS[name];
    const sources = [
      [flagOf(name), flags[name] as string | undefined],
      [env, process.env[env]],
      [`${env} in .env`, file[env]],
    ];
    const [source, value] = sources.find(([, text]) => text?.trim()) ?? [];
    const parsed = schema.safeParse(value?.trim());
    // The value is left out of the message, since it may be a secret.
    if (parsed.success) return [name, parsed.data];
    const { path = [], message } = parsed.error.issues[0] ?? {};
    const where = path.length > 0 ? `${source}, at ${path.join(".")}:` : source;
    throw new UsageError(`${where} ${message}.`);
  });
  return Object.fromEntries(entries) as Pick<Settings, Name>;
}
