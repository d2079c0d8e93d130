import type { PaymentOptions } from "../../platform/payments/index.ts";
import { UsageError, type Settings } from "./settings.ts";

export function paymentOptionsOf(settings: Settings): PaymentOptions {
  const { stripeSecretKey: secretKey, stripeWebhookSecret: webhookSecret } = settings;
  const { zarinpalMerchantId: merchantId } = settings;
  // Without the webhook, refunds and disputes would go unnoticed.
  if ((secretKey === undefined) !== (webhookSecret === undefined)) {
    throw new UsageError("Stripe needs both STRIPE_SECRET_KEY and STRIPE_WEBHOOK_SECRET.");
  }
  return {
    stripe:
      secretKey && webhookSecret
        ? { secretKey, webhookSecret, api: settings.stripeApi }
        : undefined,
    zarinpal: merchantId ? { merchantId, api: settings.zarinpalApi } : undefined,
  };
}

/** What to tell the owner at start. `url` is where the server listens. */
export function describePayments(settings: Settings, url: string): string[] {
  const base = settings.publicUrl ?? url;
  const lines = [
    settings.stripeSecretKey && `Stripe is on. Its webhook is ${base}/v1/payments/stripe`,
    settings.zarinpalMerchantId && "Zarinpal is on.",
  ].filter((line) => line !== undefined);
  if (lines.length > 0 && settings.publicUrl === undefined) {
    lines.push(`Buyers come back to ${url}. Set GUILDHALL_PUBLIC_URL if they can't reach that.`);
  }
  return lines;
}
