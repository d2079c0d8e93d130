import { PUBLIC_URL, type Engine } from "../../../engine/index.ts";
import { PROVIDER_IDS, PROVIDERS, type Provider, type ProviderId } from "./provider.ts";
import { stripeProvider, type StripeOptions } from "./stripe.ts";
import { zarinpalProvider, type ZarinpalOptions } from "./zarinpal.ts";

export interface PaymentOptions {
  stripe?: StripeOptions;
  zarinpal?: ZarinpalOptions;
  /** Where buyers come back to, when no Guildhall server runs in this process. */
  publicUrl?: string;
}

const providersFor = ({
  stripe,
  zarinpal,
}: PaymentOptions): Partial<Record<ProviderId, Provider>> => ({
  stripe: stripe && stripeProvider(stripe),
  zarinpal: zarinpal && zarinpalProvider(zarinpal),
});

export function providePayments(engine: Engine, options: PaymentOptions = {}): void {
  engine.provide(PROVIDERS, providersFor(options));
  if (options.publicUrl) engine.provide(PUBLIC_URL, options.publicUrl.replace(/\/+$/, ""));
}

interface KeyCheck {
  id: ProviderId;
  is: "taken" | "refused" | "unreachable";
  cause?: string;
}

/** How each provider that is set up answers its key. */
export function checkProviders(options: PaymentOptions): Promise<KeyCheck[]> {
  const providers = providersFor(options);
  const checks = PROVIDER_IDS.map((id) =>
    providers[id]?.tryKey().then(
      (cause): KeyCheck => ({ id, is: cause === undefined ? "taken" : "refused", cause }),
      (error: unknown): KeyCheck => ({ id, is: "unreachable", cause: (error as Error).message }),
    ),
  );
  return Promise.all(checks.filter((check) => check !== undefined));
}
