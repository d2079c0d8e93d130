import { ECDH, hash } from "node:crypto";
import { command, effect, idOf, query, Refusal, texts, z, type Reaction } from "guildhall/sdk";
import { senderOf } from "./keys.ts";
import { mayCall } from "./services.ts";
import { devices, devicesOf, deviceIds, dropDevices } from "./state.ts";

/** One more replaces the player's oldest. */
const DEVICE_LIMIT = 10;

const digestOf = (endpoint: string): string => hash("sha256", endpoint, "base64url").slice(0, 22);

function isPublicKey(key: string): boolean {
  try {
    ECDH.convertKey(key, "prime256v1", "base64url");
    return true;
  } catch {
    return false;
  }
}

const Endpoint = z.string().min(1).max(2048);

/** A browser's `PushSubscription` as JSON. A bad key is caught here, where its owner hears of it. */
const Subscription = z.strictObject({
  endpoint: Endpoint,
  keys: z.strictObject({
    p256dh: z
      .string()
      .regex(/^[\w-]{87}=?$/, { error: "use 65 bytes in base64url", abort: true })
      .refine(isPublicKey, "it is no P-256 public key"),
    auth: z.string().regex(/^[\w-]{22}(==)?$/, "use 16 bytes in base64url"),
  }),
  expirationTime: z.number().nullish().describe("Ignored."),
  locale: z
    .enum(texts.LOCALES)
    .optional()
    .describe("The default is the player's, else the request's."),
});

const keepDevice = command({
  name: "keep_push_device",
  summary: "Stores a subscription whose endpoint was checked.",
  access: "self",
  input: Subscription,
  async run(ctx, { endpoint, keys, locale }) {
    const { player } = ctx;
    const id = digestOf(endpoint);
    const ids = [...new Set([id, ...(await devicesOf(ctx)).map((device) => device.id)])];
    for (const old of ids.slice(DEVICE_LIMIT)) ctx.remove(devices, old);
    ctx.put(deviceIds, player, ids.slice(0, DEVICE_LIMIT));
    locale ??= (await ctx.subject()).locale ?? ctx.locale;
    ctx.put(devices, id, { player, endpoint, keys, locale });
    return {};
  },
});

export const subscribe = effect({
  name: "subscribe_to_push",
  summary: "Has the realm's news pushed to a browser, or changes the language that it comes in.",
  route: "PUT /v1/players/{id}/push",
  access: "self",
  input: Subscription,
  async run(ctx, subscription) {
    if (!mayCall(ctx.engine, subscription.endpoint)) throw new Refusal("invalid_push_endpoint");
    await ctx.call(keepDevice, subscription);
    return {};
  },
});

export const unsubscribe = command({
  name: "unsubscribe_from_push",
  summary: "Stops pushing to one of the player's browsers.",
  route: "DELETE /v1/players/{id}/push",
  access: "self",
  whileFrozen: true,
  input: z.strictObject({ endpoint: Endpoint }),
  async run(ctx, { endpoint }) {
    const id = digestOf(endpoint);
    if ((await ctx.get(devices, id))?.player === ctx.player) ctx.remove(devices, id);
    return {};
  },
});

/** A device that was signed out from elsewhere, such as a lost phone, cannot unsubscribe itself. */
export const forgetDevices: Reaction = (ctx, { subject }) => dropDevices(ctx, idOf(subject));

const Subscriptions = z.array(z.object({ endpoint: z.string(), locale: z.enum(texts.LOCALES) }));

const readDevices = query({
  name: "read_push_devices",
  summary: "Lists a player's subscriptions, newest first.",
  access: "self",
  result: Subscriptions,
  run: (ctx) => devicesOf(ctx),
});

export const readPush = effect({
  name: "read_push",
  summary: "Gives the key that a browser subscribes with, and the player's subscriptions.",
  route: "GET /v1/players/{id}/push",
  access: "self",
  result: z.object({ publicKey: z.string(), subscriptions: Subscriptions }),
  run: async (ctx) => ({
    subscriptions: await ctx.call(readDevices, {}),
    publicKey: (await senderOf(ctx.engine)).publicKey,
  }),
});
