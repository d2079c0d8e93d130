import { Refusal } from "guildhall/sdk";
import type Stripe from "stripe";
import { Checkout, TIMEOUT_MS, type Charge, type OrderAddress, type Provider } from "./provider.ts";

export interface StripeOptions {
  secretKey: string;
  /** The signing secret of the endpoint `/v1/payments/stripe`. */
  webhookSecret: string;
  /** The API's origin, for a proxy or a stand-in. */
  api?: string;
  timeoutMs?: number;
}

/** The type of a thin event begins with `v1.`. */
const EVENTS = /^(v1\.)?(checkout\.session\.|charge\.refund|charge\.dispute\.|refund\.)/;

const EVERY_PAGE = { limit: 10_000 };

/** A key sees nothing of another account, nor of its own account's other mode (test or live). */
function unlessMissing(error: unknown): undefined {
  if ((error as { code?: string }).code === "resource_missing") return undefined;
  throw error;
}

/** Given JSON that is no object, as a proxy may send, the library throws where nobody can catch it. */
const fetchObject: typeof fetch = async (url, init) => {
  const response = await fetch(url, init);
  if ((await response.clone().text()).trimStart().startsWith("{")) return response;
  throw new Error(`Stripe's answer (HTTP ${response.status}) cannot be read`);
};

/** The library is large, so it loads at the first payment rather than at start. */
async function connect({ secretKey, api, timeoutMs = TIMEOUT_MS }: StripeOptions): Promise<Stripe> {
  const { default: Client } = await import("stripe");
  const url = new URL(api ?? "https://api.stripe.com");
  const isPlain = url.protocol === "http:";
  return new Client(secretKey, {
    host: url.hostname,
    port: url.port || (isPlain ? 80 : 443),
    protocol: isPlain ? "http" : "https",
    httpClient: Client.createFetchHttpClient(fetchObject),
    timeout: timeoutMs,
    // The order's own timer retries.
    maxNetworkRetries: 0,
    telemetry: false,
  });
}

/** An inquiry takes no money, and a dispute that was headed off may or may not have. */
function hasTakenMoney({ status, balance_transactions: moves }: Stripe.Dispute): boolean {
  if (status === "prevented") return moves.length === 1;
  return status !== "won" && !status.startsWith("warning_");
}

async function returnedOf(stripe: Stripe, payment: string): Promise<number> {
  const query = { payment_intent: payment, limit: 100 };
  const [refunds, disputes] = await Promise.all([
    stripe.refunds.list(query).autoPagingToArray(EVERY_PAGE),
    stripe.disputes.list(query).autoPagingToArray(EVERY_PAGE),
  ]);
  return [
    ...refunds.filter(({ status }) => status !== "failed" && status !== "canceled"),
    ...disputes.filter(hasTakenMoney),
  ].reduce((sum, { amount }) => sum + amount, 0);
}

function addressIn(metadata: Stripe.Metadata | null | undefined): OrderAddress | undefined {
  const { guildhall_realm: realm, guildhall_order: order } = metadata ?? {};
  return realm && order ? { realm, order } : undefined;
}

/** What every checkout asks for, `doctor`'s trial included. */
const saleOf = (charge: Charge, title: string): Stripe.Checkout.SessionCreateParams => ({
  mode: "payment",
  line_items: [
    {
      quantity: 1,
      price_data: {
        currency: charge.currency.toLowerCase(),
        unit_amount: charge.amount,
        product_data: { name: title },
      },
    },
  ],
  // Either would change the total. Managed Payments also refuses a product that has no tax code.
  adaptive_pricing: { enabled: false },
  managed_payments: { enabled: false },
});

/** Stripe's own words when it answers with one of these statuses. */
function refusalIn(error: unknown, statuses: number[]): string {
  const { statusCode = 0, message } = error as Error & { statusCode?: number };
  if (statuses.includes(statusCode)) return message;
  throw error;
}

type Concerned = Stripe.Checkout.Session | Stripe.Charge | Stripe.Refund | Stripe.Dispute;

/** A snapshot event holds its object, and a thin one says where to fetch it. */
type Notification = { type: string } & (
  | { object: "event"; data: { object: Concerned } }
  | { object: "v2.core.event"; related_object?: { url: string } | null }
);

/** The library's own readers each throw on the other kind of event, whatever its signature. */
function readNotification(
  stripe: Stripe,
  body: Uint8Array,
  signature: string,
  secret: string,
): Notification {
  const { signature: verifier, DEFAULT_TOLERANCE } = stripe.webhooks;
  const text = Buffer.from(body).toString();
  try {
    if (verifier?.verifyHeader(text, signature, secret, DEFAULT_TOLERANCE)) {
      return JSON.parse(text) as Notification;
    }
  } catch {
    // Every way to fail gets the same answer.
  }
  throw new Refusal("invalid_signature");
}

async function objectOf(stripe: Stripe, event: Notification): Promise<Concerned | undefined> {
  if (event.object === "event") return event.data.object;
  if (!event.related_object) return undefined;
  const fetching = stripe.rawRequest("GET", event.related_object.url) as Promise<Concerned>;
  return fetching.catch(unlessMissing);
}

export function stripeProvider(options: StripeOptions): Provider {
  let connecting: Promise<Stripe> | undefined;
  const client = (): Promise<Stripe> => (connecting ??= connect(options));

  return {
    // It sends no idempotency key, under which Stripe would repeat a failure for a day. A second
    // session does no harm, since the buyer is only ever shown the first that was stored.
    async open({ realm, order, charge, title, returnUrl }) {
      const metadata = { guildhall_realm: realm, guildhall_order: order };
      const { checkout } = await client();
      const session = await checkout.sessions.create({
        ...saleOf(charge, title),
        client_reference_id: order,
        metadata,
        // A refund or a dispute knows the payment, but not the session.
        payment_intent_data: { metadata },
        success_url: returnUrl,
        // The word that Zarinpal adds by itself, so that one return page serves both.
        cancel_url: `${returnUrl}&Status=NOK`,
      });
      return Checkout.parse({ reference: session.id, url: session.url });
    },

    async inspect(reference, charge) {
      const stripe = await client();
      const session = await stripe.checkout.sessions.retrieve(reference).catch(unlessMissing);
      // Not `failed`, so that a key which is put right within the day still finds the payment.
      if (!session) return { is: "unpaid" };
      if (session.status === "expired") return { is: "failed" };
      if (session.status === "open") return { is: "unpaid" };
      if (session.status !== "complete") throw new Error("Stripe gave a session no known status");

      const payment = session.payment_intent;
      const isRight =
        session.amount_total === charge.amount &&
        session.currency?.toUpperCase() === charge.currency;
      if (typeof payment !== "string" || !isRight) return { is: "mismatch" };
      if (session.payment_status === "paid") {
        return { is: "paid", receipt: payment, returned: await returnedOf(stripe, payment) };
      }
      const { status } = await stripe.paymentIntents.retrieve(payment);
      const hasBounced = status === "canceled" || status === "requires_payment_method";
      return { is: hasBounced ? "failed" : "processing" };
    },

    async tryKey() {
      const { checkout, paymentIntents, refunds, disputes } = await client();
      try {
        // A restricted key has a permission for each of these.
        for (const kind of [checkout.sessions, paymentIntents, refunds, disputes]) {
          await kind.list({ limit: 1 });
        }
        return undefined;
      } catch (error) {
        return refusalIn(error, [401, 403]);
      }
    },

    async tryCheckout() {
      const { sessions } = (await client()).checkout;
      try {
        const { id } = await sessions.create({
          ...saleOf({ currency: "USD", amount: 100 }, "A trial by guildhall doctor"),
          success_url: "https://example.com/",
        });
        await sessions.expire(id);
        return undefined;
      } catch (error) {
        return refusalIn(error, [400, 402, 403]);
      }
    },

    async close(reference) {
      const { sessions } = (await client()).checkout;
      if ((await sessions.retrieve(reference)).status === "open") await sessions.expire(reference);
    },

    async hear(body, signature) {
      const stripe = await client();
      const event = readNotification(stripe, body, signature, options.webhookSecret);
      const about = EVENTS.test(event.type) ? await objectOf(stripe, event) : undefined;
      if (!about) return undefined;
      if (about.object === "checkout.session") return addressIn(about.metadata);
      if (typeof about.payment_intent !== "string") return undefined;
      const payment = await stripe.paymentIntents
        .retrieve(about.payment_intent)
        .catch(unlessMissing);
      return addressIn(payment?.metadata);
    },
  };
}
