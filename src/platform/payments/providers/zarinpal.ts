import { z } from "guildhall/sdk";
import { TIMEOUT_MS, type Provider, type Verdict } from "./provider.ts";

export interface ZarinpalOptions {
  merchantId: string;
  /** `https://sandbox.zarinpal.com` for trials, or a proxy or a stand-in. */
  api?: string;
  timeoutMs?: number;
}

const Outcome = z.object({
  code: z.coerce.number().int(),
  message: z.string().optional(),
  authority: z.string().optional(),
  ref_id: z.union([z.number(), z.string()]).optional(),
});
type Outcome = z.output<typeof Outcome>;

/** Whichever of the two is unused is an empty list, and the HTTP status tells nothing more. */
const Answer = z.union([
  z.object({ data: Outcome }).transform(({ data }) => data),
  z.object({ errors: Outcome }).transform(({ errors }) => errors),
]);

const ACCEPTED = 100;
const VERIFIED_BEFORE = 101;
const TOO_MANY_ATTEMPTS = -12;
const NOT_PAID = new Map<number, Verdict>([
  [-50, { is: "mismatch" }],
  [-51, { is: "unpaid" }],
  // Another merchant's, or not found: an id that is put right within the day still finds it.
  [-53, { is: "unpaid" }],
  [-55, { is: "unpaid" }],
  [-54, { is: "failed" }],
]);

const faultOf = ({ code, message = "" }: Outcome): Error =>
  new Error(`Zarinpal answered ${code}: ${message.slice(0, 200)}`);

export function zarinpalProvider(options: ZarinpalOptions): Provider {
  const { merchantId, api = "https://payment.zarinpal.com", timeoutMs = TIMEOUT_MS } = options;

  async function post(action: string, fields: object): Promise<Outcome> {
    const response = await fetch(`${api}/pg/v4/payment/${action}.json`, {
      method: "POST",
      headers: { "content-type": "application/json", accept: "application/json" },
      body: JSON.stringify({ merchant_id: merchantId, ...fields }),
      redirect: "error",
      signal: AbortSignal.timeout(timeoutMs),
    });
    const answer = Answer.safeParse(await response.json().catch(() => undefined));
    if (answer.success) return answer.data;
    throw new Error(`Zarinpal's answer (HTTP ${response.status}) cannot be read`);
  }

  return {
    async open({ realm, order, charge, title, returnUrl }) {
      const outcome = await post("request", {
        ...charge,
        description: title.slice(0, 500),
        callback_url: returnUrl,
        metadata: { order_id: `${realm}/${order}` },
      });
      const { code, authority } = outcome;
      if (code !== ACCEPTED || !authority) throw faultOf(outcome);
      return { reference: authority, url: `${api}/pg/StartPay/${encodeURIComponent(authority)}` };
    },

    async tryKey() {
      const outcome = await post("unVerified", {});
      if (outcome.code === TOO_MANY_ATTEMPTS) throw faultOf(outcome);
      return outcome.code === ACCEPTED ? undefined : faultOf(outcome).message;
    },

    /** Verifying is also what keeps the money: a payment that nobody verifies goes back. */
    async inspect(authority, { amount }) {
      const outcome = await post("verify", { authority, amount });
      if (outcome.code === ACCEPTED || outcome.code === VERIFIED_BEFORE) {
        return { is: "paid", receipt: String(outcome.ref_id ?? authority) };
      }
      const verdict = NOT_PAID.get(outcome.code);
      if (!verdict) throw faultOf(outcome);
      return verdict;
    },
  };
}
