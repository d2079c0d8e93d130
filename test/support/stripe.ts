import { createHmac } from "node:crypto";
import { openStandIn, payPage, redirect } from "./stand-in.ts";

const SECRETS = { secretKey: "sk_test_standin", webhookSecret: "whsec_standin" };

const fault = (status, message, code) => [
  status,
  { error: { type: "invalid_request_error", message, code } },
];

const metadataIn = (form, prefix) =>
  Object.fromEntries(
    [...form]
      .filter(([name]) => name.startsWith(`${prefix}[`))
      .map(([name, value]) => [name.slice(prefix.length + 1, -1), value]),
  );

/**
 * The part of Stripe that Checkout needs. Each thing that happens there (`pay`, `refund`,
 * `dispute`, `amend`) returns its event, which reaches Guildhall only if a test delivers it.
 */
export async function openStripe() {
  const objects = new Map();
  const forms = new Map();
  const byKey = new Map();
  const make = (prefix, fields) => {
    const id = `${prefix}_${objects.size + 1}`;
    return objects.set(id, { id, ...fields }).get(id);
  };
  const sessionOf = ({ url }) => objects.get(url.split("/").at(-1));
  const eventOf = (type, object) => ({ object: "event", type, data: { object: { ...object } } });

  function create(form) {
    const session = make("cs", {
      object: "checkout.session",
      status: "open",
      payment_status: "unpaid",
      payment_intent: null,
      amount_total: Number(form.get("line_items[0][price_data][unit_amount]")),
      currency: form.get("line_items[0][price_data][currency]"),
      metadata: metadataIn(form, "metadata"),
      success_url: form.get("success_url"),
      cancel_url: form.get("cancel_url"),
    });
    forms.set(session.id, form);
    return Object.assign(session, { url: `${standIn.url}/pay/${session.id}` });
  }

  /** As a new account does, it has Managed Payments on unless a request turns that off. */
  function refusalOf(form) {
    const isManaged = form.get("managed_payments[enabled]") !== "false";
    const hasTaxCode = form.has("line_items[0][price_data][product_data][tax_code]");
    if (isManaged && !hasTaxCode) return "Managed Payments needs a tax code for each product";
    return standIn.isActivated ? undefined : "This account cannot make charges yet";
  }

  /** The same event for a destination that asked for thin payloads. */
  function thin({ type, data: { object } }) {
    const url = `/v1/${object.object.replace(".", "/")}s/${object.id}`;
    const related_object = { id: object.id, type: object.object, url };
    return { object: "v2.core.event", type: `v1.${type}`, related_object };
  }

  function pay(order, changes = {}) {
    const session = sessionOf(order);
    if (session.status !== "open")
      throw new Error(`A session that is ${session.status} can't be paid`);
    const metadata = metadataIn(forms.get(session.id), "payment_intent_data[metadata]");
    const { id } = make("pi", { object: "payment_intent", status: "processing", metadata });
    Object.assign(
      session,
      { status: "complete", payment_status: "paid", payment_intent: id },
      changes,
    );
    return eventOf("checkout.session.completed", session);
  }

  function answer({ method, path, query, headers, body }) {
    const [, place, id] = /^\/(pay|paid)\/(\w+)$/.exec(path) ?? [];
    if (place === "pay") return payPage(`/paid/${id}`, objects.get(id).cancel_url);
    if (place === "paid") return redirect(pay(objects.get(id)).data.object.success_url);

    if (headers.authorization !== `Bearer ${SECRETS.secretKey}`) return fault(401, "Invalid key");
    if (method === "POST" && path === "/v1/checkout/sessions") {
      const refused = refusalOf(new URLSearchParams(body));
      if (refused) return fault(400, refused);
      const key = headers["idempotency-key"];
      // Whatever a key got first, it gets again, even a failure.
      const answered =
        byKey.get(key) ??
        (standIn.isFailing
          ? fault(500, "Something broke")
          : [200, { ...create(new URLSearchParams(body)) }]);
      if (key) byKey.set(key, answered);
      return answered;
    }
    const listed = /^\/v1\/(refund|dispute|payment_intent|checkout\/session)s$/.exec(path)?.[1];
    if (listed) {
      const all = [...objects.values()].filter(
        (each) => each.object === listed && each.payment_intent === query.get("payment_intent"),
      );
      const rest = all.slice(all.findIndex(({ id }) => id === query.get("starting_after")) + 1);
      const data = structuredClone(rest.slice(0, Number(query.get("limit") ?? 10)));
      return [200, { object: "list", has_more: data.length < rest.length, data }];
    }
    const [, name, expire] =
      /^\/v1\/(?:checkout\/sessions|payment_intents|refunds|disputes)\/(\w+)(\/expire)?$/.exec(
        path,
      ) ?? [];
    const object = objects.get(name);
    if (!object) return fault(404, "No such object", "resource_missing");
    if (expire && object.status !== "open") return fault(400, "Only an open session can expire");
    if (expire) object.status = "expired";
    return [200, { ...object }];
  }

  const takeBack = (object, type, status) => (order, amount, more) => {
    const { payment_intent } = sessionOf(order);
    const fields = { object, amount, status, payment_intent, balance_transactions: [], ...more };
    return eventOf(type, make(object, fields));
  };

  const standIn = await openStandIn(answer);
  return Object.assign(standIn, {
    options: { ...SECRETS, api: standIn.url },
    isFailing: false,
    isActivated: true,
    thin,
    sessionOf,
    paymentOf: (order) => objects.get(sessionOf(order).payment_intent),
    eventOf,
    pay,
    refund: takeBack("refund", "refund.created", "succeeded"),
    dispute: takeBack("dispute", "charge.dispute.created", "needs_response"),
    /** A later event about the object of an earlier one. */
    amend: (event, type, changes) =>
      eventOf(type, Object.assign(objects.get(event.data.object.id), changes)),
    /** Posts an event to a server's webhook, and gives the status of the answer. */
    async deliver(url, event, { secret = SECRETS.webhookSecret, age = 0, tamper = String } = {}) {
      const body = JSON.stringify(event, null, 2);
      const time = Math.floor(Date.now() / 1000) - age;
      const signature = createHmac("sha256", secret).update(`${time}.${body}`).digest("hex");
      const response = await fetch(`${url}/v1/payments/stripe`, {
        method: "POST",
        body: tamper(body),
        headers: {
          "content-type": "application/json; charset=utf-8",
          "stripe-signature": `t=${time},v1=${signature}`,
        },
      });
      await response.arrayBuffer();
      return response.status;
    },
  });
}
