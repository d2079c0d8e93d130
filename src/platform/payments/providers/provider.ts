import { z } from "guildhall/sdk";
import type { Engine, Port } from "../../../engine/index.ts";
import type { Product } from "../settings.ts";

export const PROVIDER_IDS = ["stripe", "zarinpal"] as const;
export const ProviderId = z.enum(PROVIDER_IDS);
export type ProviderId = z.output<typeof ProviderId>;

/** Three calls in a row must end before an effect's timer takes them for lost. */
export const TIMEOUT_MS = 8000;

export const Charge = z.object({
  currency: z.string().describe("ISO 4217: USD or IRR."),
  amount: z.int().describe("In cents or in Rials. A Toman is ten Rials."),
});
export type Charge = z.output<typeof Charge>;

/** Undefined when the product has no price for that provider. */
export function chargeOf({ price }: Product, provider: ProviderId): Charge | undefined {
  const [currency, amount] =
    provider === "stripe" ? ["USD", price.cents] : ["IRR", price.toman && price.toman * 10];
  return amount === undefined ? undefined : { currency, amount };
}

export const Checkout = z.object({ reference: z.string(), url: z.url({ protocol: /^https?$/ }) });
export type Checkout = z.output<typeof Checkout>;

/** What a provider says of a checkout at this moment. */
export const Verdict = z.union([
  /** `unpaid` may yet be paid; `processing` waits for a bank; `failed` never will be. */
  z.object({ is: z.enum(["unpaid", "processing", "failed"]) }),
  /** Money was paid, but not this order's amount in this order's currency. */
  z.object({ is: z.literal("mismatch") }),
  z.object({
    is: z.literal("paid"),
    receipt: z.string(),
    /** All that refunds and disputes have taken, from a provider that tells. */
    returned: z.int().nonnegative().optional(),
  }),
]);
export type Verdict = z.output<typeof Verdict>;

/** Leads from the install's one webhook address back to an order. */
export interface OrderAddress {
  realm: string;
  order: string;
}

export interface CheckoutRequest extends OrderAddress {
  charge: Charge;
  title: string;
  returnUrl: string;
}

/** Each method throws when the provider gives no usable answer. */
export interface Provider {
  open(request: CheckoutRequest): Promise<Checkout>;
  inspect(reference: string, charge: Charge): Promise<Verdict>;
  /** Tries the key on something that changes nothing. Gives the provider's words if it is refused. */
  tryKey(): Promise<string | undefined>;
  /** Opens a checkout that nobody sees, and closes it. Gives the provider's words if it is refused. */
  tryCheckout?(): Promise<string | undefined>;
  /** Stops an unpaid checkout from being paid. */
  close?(reference: string): Promise<void>;
  /** The order that a webhook is about, if any. Refuses a bad signature. */
  hear?(body: Uint8Array, signature: string): Promise<OrderAddress | undefined>;
}

export const PROVIDERS: Port<Partial<Record<ProviderId, Provider>>> = { name: "payment providers" };

/** Those that are set up. */
export const providersOf = (engine: Engine): ProviderId[] =>
  PROVIDER_IDS.filter((id) => engine.port(PROVIDERS)?.[id]);
