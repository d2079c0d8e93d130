import { useEffect, type ReactNode } from "react";
import { api, Button, Dialog, Loaded, Medallion, playSound, refresh, setRead } from "guildhall/web";
import { Bundle, BundlePicture, tint, useCommand, useRead, useStrings } from "guildhall/web";
import { GoodsLabel, STATUS_COLORS, usePrice, type Order } from "./goods.tsx";
import { strings } from "./strings.ts";
import { LARGEST, Treasure } from "./Treasure.tsx";

const ORDER = "GET /v1/players/{id}/orders/{order}";
const CHECK = "POST /v1/players/{id}/orders/{order}/checks";
const CANCEL = "DELETE /v1/players/{id}/orders/{order}";

/** After these the server's own timer goes on, and a notice tells the outcome. */
const CHECK_AFTER_MS = [0, 3000, 8000, 20_000];

const isWaiting = ({ status }: Order): boolean => status === "pending" || status === "processing";

/** Has the server ask the provider. A failure shows as an order that is still waiting. */
function useChecks(order: string, gaveUp: boolean): void {
  useEffect(() => {
    const stop = (): void => timers.forEach(clearTimeout);
    const timers = CHECK_AFTER_MS.map((wait) =>
      setTimeout(() => {
        api.call(gaveUp ? CANCEL : CHECK, { order }).then((reply) => {
          if (!isWaiting(reply)) stop();
          setRead(ORDER, { order }, reply);
          refresh("GET /v1/players/{id}", "GET /v1/players/{id}/orders");
        }, stop);
      }, wait),
    );
    return stop;
  }, [order, gaveUp]);
}

function Outcome({ order, onClose }: { order: Order; onClose: () => void }): ReactNode {
  const t = useStrings(strings);
  const priceOf = usePrice();
  const cancel = useCommand(CANCEL, { stale: [ORDER, "GET /v1/players/{id}/orders"] });
  const { status, goods, bundle, gained, charge, returned, url } = order;
  const color = STATUS_COLORS[status];
  useEffect(() => void (status === "paid" && playSound("coin")), [status]);
  const facts = [
    [t.say("price"), priceOf(charge)],
    [t.say("returned"), returned > 0 && priceOf({ ...charge, amount: returned })],
    [t.say("receipt"), order.receipt],
  ].filter(([, value]) => value);

  return (
    <div className="packs-outcome stack" data-status={status} style={tint(color)}>
      {status === "paid" ? (
        bundle ? (
          <BundlePicture of={gained} size={96} />
        ) : (
          <Treasure goods={goods} size={LARGEST} />
        )
      ) : (
        <Medallion icon={isWaiting(order) ? "hourglass" : "locked-chest"} color={color} size={96} />
      )}
      <div role="status">
        <h3>{t.say(status)}</h3>
        <strong>
          {bundle ? (
            <Bundle of={status === "paid" ? gained : bundle} />
          ) : (
            <GoodsLabel goods={goods} />
          )}
        </strong>
        <p className="dim">{t.say(`${status}Text`)}</p>
      </div>
      <dl>
        {facts.map(([label, value]) => (
          <div key={String(label)}>
            <dt>{label}</dt>
            <dd>
              <bdi>{value}</bdi>
            </dd>
          </div>
        ))}
      </dl>
      {url ? (
        <div className="row">
          <Button variant="primary" onClick={() => location.assign(url)}>
            {t.say("resume")}
          </Button>
          <Button pending={cancel.pending} onClick={() => cancel.send({ order: order.id })}>
            {t.say("cancel")}
          </Button>
        </div>
      ) : (
        <Button variant="primary" onClick={onClose}>
          {t.say("done")}
        </Button>
      )}
    </div>
  );
}

interface OrderDialogProps {
  order: string;
  /** The buyer came back from the provider's page without paying. */
  gaveUp: boolean;
  onClose: () => void;
}

export function OrderDialog({ order, gaveUp, onClose }: OrderDialogProps): ReactNode {
  const t = useStrings(strings);
  const reading = useRead(ORDER, { order });
  useChecks(order, gaveUp);
  return (
    <Dialog title={t.say("order", { id: order })} icon="scroll-unfurled" onClose={onClose}>
      <Loaded of={reading}>{(data) => <Outcome order={data} onClose={onClose} />}</Loaded>
    </Dialog>
  );
}
