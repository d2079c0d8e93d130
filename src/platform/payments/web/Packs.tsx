import { useState, type ReactNode } from "react";
import { useLocation, useSearchParams } from "wouter";
import { Button, Icon, Loaded, PasswordDialog, useRead, useStrings } from "guildhall/web";
import type { Reply } from "guildhall/web";
import { useCheckout } from "./checkout.ts";
import { Offers } from "./Offers.tsx";
import { OrderDialog } from "./OrderDialog.tsx";
import { Orders } from "./Orders.tsx";
import { strings } from "./strings.ts";
import "./packs.css";

function Stall({ data: products, providers }: Reply<"GET /v1/products">): ReactNode {
  const t = useStrings(strings);
  const account = useRead("GET /v1/players/{id}/account", {});
  const [isSaving, setSaving] = useState(false);
  const [wanted, setWanted] = useState<(typeof providers)[number]>(
    t.locale === "fa" ? "zarinpal" : "stripe",
  );
  const provider = providers.find((id) => id === wanted) ?? providers[0];
  const checkout = useCheckout(provider);
  const mustSave = provider !== undefined && account.data?.saved === false;
  const offers = products.flatMap((product) => {
    const charge = product.prices.find((price) => price.provider === (provider ?? wanted));
    return charge ? { ...product, charge } : [];
  });

  return (
    <>
      {(!provider || mustSave) && (
        <div className="packs-note">
          <Icon name={mustSave ? "quill-ink" : "padlock"} />
          <p>{t.say(mustSave ? "unsaved" : "off")}</p>
          {mustSave && <Button onClick={() => setSaving(true)}>{t.say("save")}</Button>}
        </div>
      )}
      {providers.length > 1 && (
        <div className="packs-providers" role="group" aria-label={t.say("payWith")}>
          {providers.map((id) => (
            <button key={id} aria-pressed={id === provider} onClick={() => setWanted(id)}>
              {t.say(id)}
            </button>
          ))}
        </div>
      )}
      <Offers
        offers={offers}
        leavingFor={checkout.leavingFor}
        onBuy={mustSave ? () => setSaving(true) : checkout.open}
      />
      {isSaving && <PasswordDialog username={null} onClose={() => setSaving(false)} />}
    </>
  );
}

/** Also the page that a provider sends its buyer back to, with `?order=`. */
export function Packs(): ReactNode {
  const products = useRead("GET /v1/products", {});
  const [search] = useSearchParams();
  const [, navigate] = useLocation();
  const order = search.get("order");
  return (
    <>
      <Loaded of={products}>{(reply) => <Stall {...reply} />}</Loaded>
      <Orders />
      {order && (
        <OrderDialog
          order={order}
          gaveUp={search.get("Status") === "NOK"}
          onClose={() => navigate("/wallet/packs", { replace: true })}
        />
      )}
    </>
  );
}
