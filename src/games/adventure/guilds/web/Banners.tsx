import { useState, type ReactNode } from "react";
import { Button, Dialog, Loaded, RarityTag, refresh, useCatalog, useCommand } from "guildhall/web";
import { useStrings, type Item } from "guildhall/web";
import { BuyButtons, SaleSticker, Shelf } from "../../../../platform/shop/web/api.ts";
import { CHANGES, OWN, type Guild } from "./guild.ts";
import { Standard } from "./Standard.tsx";
import { strings } from "./strings.ts";

const slot = "banner";

export function Banners({ guild, leads }: { guild: Guild; leads: boolean }): ReactNode {
  const t = useStrings(strings);
  const catalog = useCatalog();
  const [chosen, choose] = useState<string>();
  const item = catalog.data?.find(({ id }) => id === chosen);
  const equipped: Record<string, string> = guild.banner ? { [slot]: guild.banner } : {};
  const isStocked = (each: Item): boolean =>
    each.slot === slot && (each.prices.length > 0 || guild.banners.includes(each.id));
  return (
    <div className="stack guild-banners">
      <p className="dim">{t.say(leads ? "bannersLeader" : "bannersMember")}</p>
      <Loaded of={catalog}>
        {(items) => (
          <Shelf
            items={items.filter(isStocked)}
            holder={{ items: guild.banners, equipped }}
            onChoose={choose}
          />
        )}
      </Loaded>
      {item && (
        <Unfurling item={item} guild={guild} leads={leads} onClose={() => choose(undefined)} />
      )}
    </div>
  );
}

interface UnfurlingProps {
  item: Item;
  guild: Guild;
  leads: boolean;
  onClose: () => void;
}

/** Shows a banner over the guild's name, sells it, and raises it. */
function Unfurling({ item, guild, leads, onClose }: UnfurlingProps): ReactNode {
  const t = useStrings(strings);
  // The reply to a purchase comes sooner than the guild that now owns the banner.
  const [bought, setBought] = useState(false);
  const raise = useCommand("PUT /v1/players/{id}/equipped/{slot}", CHANGES);
  const lower = useCommand("DELETE /v1/players/{id}/equipped/{slot}", CHANGES);
  const owned = bought || guild.banners.includes(item.id);

  function keep(): void {
    setBought(true);
    refresh(OWN);
  }
  const deal = !owned ? (
    <BuyButtons item={item} onBought={keep} />
  ) : guild.banner === item.id ? (
    <Button pending={lower.pending} onClick={() => lower.send({ slot }).then(onClose)}>
      {t.say("lower")}
    </Button>
  ) : (
    <Button
      autoFocus
      variant="primary"
      pending={raise.pending}
      onClick={() => raise.send({ slot, item: item.id }).then(onClose)}
    >
      {t.say("raise")}
    </Button>
  );

  return (
    <Dialog title={item.name} icon={item.look.icon} onClose={onClose}>
      <div className="guild-preview">
        <Standard banner={item.id} size="min(16rem, 32dvh)" />
        <bdi className="gilded">{guild.name}</bdi>
      </div>
      <p className="row">
        <RarityTag rarity={item.rarity} />
        {!owned && <SaleSticker prices={item.prices} timed />}
        <span role="status">{owned && t.say("bannerOwned")}</span>
      </p>
      {leads ? deal : <p className="dim">{t.say("bannersMember")}</p>}
    </Dialog>
  );
}
