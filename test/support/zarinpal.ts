import { openStandIn, payPage, redirect } from "./stand-in.ts";

const MERCHANT = "00000000-0000-4000-8000-000000000000";

const success = (data) => [200, { data, errors: [] }];
const failure = (code, message) => [422, { data: [], errors: { code, message, validations: [] } }];

/** Zarinpal's v4 gateway: a request, its page, and verification, which answers 100 only once. */
export async function openZarinpal() {
  const payments = new Map();
  const paymentOf = ({ url }) => payments.get(url.split("/").at(-1));

  function backTo(authority, status) {
    const url = new URL(payments.get(authority).callback_url);
    url.searchParams.set("Authority", authority);
    url.searchParams.set("Status", status);
    return url.href;
  }

  function verify({ authority, amount }) {
    const payment = payments.get(authority);
    if (!payment) return failure(-54, "Invalid authority.");
    if (payment.paid === undefined) return failure(-51, "Not paid.");
    if (payment.paid !== amount) return failure(-50, "The amounts differ.");
    const code = payment.verified ? 101 : 100;
    payment.verified = true;
    return success({ code, ref_id: 200 + Number(authority.slice(1)) });
  }

  function pay(order, amount = paymentOf(order).amount) {
    paymentOf(order).paid = amount;
  }

  function answer({ path, body }) {
    const [, place, authority] = /^\/(pg\/StartPay|paid)\/(\w+)$/.exec(path) ?? [];
    if (place === "pg/StartPay") return payPage(`/paid/${authority}`, backTo(authority, "NOK"));
    if (place === "paid") {
      pay({ url: path });
      return redirect(backTo(authority, "OK"));
    }

    const fields = JSON.parse(body || "{}");
    if (fields.merchant_id !== MERCHANT) return failure(-10, "Unknown merchant.");
    if (path === "/pg/v4/payment/unVerified.json") return success({ code: 100, authorities: [] });
    if (path === "/pg/v4/payment/verify.json") return verify(fields);
    const isValid = Number.isInteger(fields.amount) && fields.description && fields.callback_url;
    if (path !== "/pg/v4/payment/request.json" || !isValid) return failure(-9, "Invalid input.");
    const made = `A${String(payments.size + 1).padStart(35, "0")}`;
    payments.set(made, fields);
    return success({ code: 100, authority: made });
  }

  const standIn = await openStandIn(answer);
  const options = { merchantId: MERCHANT, api: standIn.url };
  return Object.assign(standIn, { options, paymentOf, pay });
}
