import { isLoopback, type Engine } from "../../../engine/index.ts";
import { checkProviders } from "../../../platform/payments/index.ts";
import { pushKeyState } from "../../../platform/push/index.ts";
import { paymentOptionsOf } from "../payments.ts";
import { UsageError, type Settings } from "../settings.ts";
import { about, type Finding } from "./finding.ts";

const SET_URL = "Set GUILDHALL_PUBLIC_URL to the https:// address of your proxy.";

const isPublic = ({ publicUrl }: Settings): boolean =>
  publicUrl !== undefined && !isLoopback(publicUrl);

export function checkPublicUrl(settings: Settings): Finding[] {
  const { ok, warning } = about("Public URL");
  const { publicUrl = "", host, port, trustedProxies } = settings;
  if (!isPublic(settings)) {
    const base = publicUrl || `the listening address, ${host}:${port}`;
    const detail = `Links from /link, invitations and payments lead to ${base}, which other people are unlikely to reach.`;
    return [warning(detail, SET_URL)];
  }
  if (!publicUrl.startsWith("https:")) {
    return [
      warning(
        `${publicUrl} has no TLS: passwords travel in the clear, and browsers allow no push.`,
        SET_URL,
      ),
    ];
  }
  if (trustedProxies) return [ok(`Links lead to ${publicUrl}.`)];
  const detail = `${publicUrl} is behind a proxy that is not trusted, so all visitors share one rate limit.`;
  return [
    warning(detail, "Set GUILDHALL_TRUSTED_PROXIES to the proxy's address, such as 127.0.0.1."),
  ];
}

const PROVIDERS = {
  stripe: {
    name: "Stripe",
    fix: "Copy STRIPE_SECRET_KEY anew from Stripe's dashboard. A restricted key must write Checkout Sessions, and read Payment Intents, Refunds and Disputes.",
  },
  zarinpal: {
    name: "Zarinpal",
    fix: "In Zarinpal's panel, check ZARINPAL_MERCHANT_ID, that the gateway is active, and that it allows this server's address.",
  },
};

/** Moves no money, though it leaves an expired checkout in Stripe. */
export async function checkPayments(settings: Settings): Promise<Finding[]> {
  const payments = about("Payments");
  let answers;
  try {
    answers = await checkProviders(paymentOptionsOf(settings));
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    return [
      payments.problem(error.message, "Set both, or neither. The server will not start with one."),
    ];
  }
  if (answers.length === 0)
    return [payments.ok("No provider is set up, so nothing is sold for money.")];

  const findings = answers.map(({ id, is, cause }) => {
    const { name, fix } = PROVIDERS[id];
    const { ok, warning, problem } = about(name);
    if (is === "refused") return problem(`It refuses the key: ${cause}`, fix);
    if (is === "cannot_sell") {
      return problem(
        `It takes the key, but refuses a checkout: ${cause}`,
        `In ${name}'s dashboard, finish activating the account, turn on a way to pay in dollars, and let the key write Checkout Sessions.`,
      );
    }
    if (is === "unreachable")
      return problem(`It gave no answer: ${cause}`, "Check this machine's network, and try again.");
    const isTest = id === "stripe" && /^.k_test_/.test(settings.stripeSecretKey ?? "");
    return isTest
      ? warning(
          "It takes the key, which is for tests: anyone can buy with a test card.",
          "Use the live key and its webhook's secret before you open.",
        )
      : ok("It takes the key.");
  });
  if (isPublic(settings)) return findings;
  return [
    ...findings,
    payments.problem("Buyers and Stripe's webhook have no address to come back to.", SET_URL),
  ];
}

export async function checkPush(settings: Settings, engine: Engine): Promise<Finding[]> {
  const { ok, warning, problem } = about("Push");
  const state = await pushKeyState(engine);
  if (state === "broken") {
    const fix =
      "Restore a backup; or delete the row vapid_keys from the table install, after which each player must allow notifications again.";
    return [problem("The stored keys are not a pair, so no notification can be signed.", fix)];
  }
  if (!isPublic(settings) || !settings.publicUrl?.startsWith("https:")) {
    return [warning("Browsers on other machines allow notifications only over https.", SET_URL)];
  }
  return [ok(state === "sound" ? "The keys are a pair." : "The keys are made when first needed.")];
}
