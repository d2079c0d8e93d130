import { PUBLIC_URL, type Engine } from "../../../engine/index.ts";
import { PROVIDERS } from "./provider.ts";
import { stripeProvider, type StripeOptions } from "./stripe.ts";
import { zarinpalProvider, type ZarinpalOptions } from "./zarinpal.ts";

export interface PaymentOptions {
  stripe?: StripeOptions;
  zarinpal?: ZarinpalOptions;
  /** Where buyers come back to, when no Guildhall server runs in this process. */
  publicUrl?: string;
}

export function providePayments(engine: Engine, options: PaymentOptions = {}): void {
  const { stripe, zarinpal, publicUrl } = options;
  engine.provide(PROVIDERS, {
    stripe: stripe && stripeProvider(stripe),
    zarinpal: zarinpal && zarinpalProvider(zarinpal),
  });
  if (publicUrl) engine.provide(PUBLIC_URL, publicUrl.replace(/\/+$/, ""));
}
