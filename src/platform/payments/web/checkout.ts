import { useEffect, useState } from "react";
import { useCommand } from "guildhall/web";
import type { Order } from "./goods.tsx";

interface Checkout {
  /** The product for which the browser is on its way to the provider. */
  leavingFor: string | undefined;
  open: (product: string) => Promise<void>;
}

export function useCheckout(provider: Order["provider"] | undefined): Checkout {
  const place = useCommand("POST /v1/players/{id}/orders", {
    stale: ["GET /v1/players/{id}/orders"],
  });
  const [chosen, setChosen] = useState<string>();
  const [isLeaving, setLeaving] = useState(false);
  const leavingFor = place.pending || isLeaving ? chosen : undefined;
  // The Back button may bring this page back just as it was left.
  useEffect(() => {
    const wake = (): void => setLeaving(false);
    addEventListener("pageshow", wake);
    return () => removeEventListener("pageshow", wake);
  }, []);

  async function open(product: string): Promise<void> {
    if (leavingFor) return;
    setChosen(product);
    const order = await place.send({ product, provider });
    if (!order?.url) return;
    setLeaving(true);
    location.assign(order.url);
  }
  return { leavingFor, open };
}
