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
  is: "taken" | "refused" | "cannot_sell" | "unreachable";
  cause?: string;
}

async function checkProvider(id: ProviderId, provider: Provider): Promise<KeyCheck> {
  try {
    const keyRefusal = await provider.tryKey();
    if (keyRefusal !== undefined) return { id, is: "refused", cause: keyRefusal };
    const cause = await provider.tryCheckout?.();
    return { id, is: cause === undefined ? "taken" : "cannot_sell", cause };
  } catch (error) {
    return { id, is: "unreachable", cause: (error as Error).message };
  }
}

/** How each provider that is set up answers its key, and a trial checkout. */
export function checkProviders(options: PaymentOptions): Promise<KeyCheck[]> {
  const providers = providersFor(options);
  return Promise.all(
    PROVIDER_IDS.flatMap((id) => (providers[id] ? checkProvider(id, providers[id]) : [])),
  );
}
