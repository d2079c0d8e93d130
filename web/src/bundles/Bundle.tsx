// A bundle and its odds. They are in one file since each shows the other: a drop is a bundle too.
import { useState, type ReactNode } from "react";
import type { Bundle as BundleValue } from "../../../src/engine/index.ts";
import { nameOfPart, partsOfBundle, sayAmount, sayChance } from "../../../src/i18n/bundles.ts";
import type { BundlePart } from "../../../src/i18n/bundles.ts";
import { ItemArt, useCatalog } from "../card/index.ts";
import { Dialog, Icon, Loaded, Medallion, ProgressBar, tint, useRarities } from "../kit/index.ts";
import { useRead, useRealm, useStrings, useTranslator, type Reply } from "../kit/index.ts";
import { strings } from "./strings.ts";
import "./bundle.css";

const LOOKS = {
  xp: { icon: "upgrade", color: "#7db8ff" },
  loot: { icon: "rolling-dices", color: "#b98aff" },
};

export interface ShownPart extends BundlePart {
  name: string;
  /** In figures, such as "30–50". */
  amount: string;
  color?: string;
  /** An item has art instead. */
  icon?: string;
  /** Of a currency that the realm has given one of its own. */
  emoji?: string;
  rarity?: string;
  /** What a chest holds. */
  gives?: BundleValue;
}

export function useParts(bundle: BundleValue): ShownPart[] {
  const t = useTranslator();
  const { currencies } = useRealm();
  const { data: catalog = [] } = useCatalog();
  const rarityOf = useRarities();
  function lookOf({ kind, id }: BundlePart): Partial<ShownPart> | undefined {
    if (kind === "currency") return currencies.find((each) => each.id === id);
    if (kind !== "item") return LOOKS[kind];
    const { rarity, gives } = catalog.find((each) => each.id === id) ?? {};
    return { rarity, gives, color: rarity && rarityOf(rarity).color };
  }
  return partsOfBundle(t, bundle).map((part) => ({
    ...lookOf(part),
    ...part,
    name: nameOfPart(t, part),
    amount: sayAmount(t, part),
  }));
}

/** The part that stands for a whole bundle: its first item, or else its first part. */
export function useBundleLook(bundle: BundleValue): ShownPart | undefined {
  const parts = useParts(bundle);
  return parts.find(({ kind }) => kind === "item") ?? parts[0];
}

export function PartPicture({ part, size }: { part: ShownPart; size: number }): ReactNode {
  if (part.icon) return <Medallion icon={part.icon} color={part.color} size={size} />;
  return (
    <span className="bundle-art" style={{ ...tint(part.color), width: size }}>
      <ItemArt item={part.id} />
    </span>
  );
}

/** One picture for a whole bundle. */
export function BundlePicture({ of, size = 56 }: { of: BundleValue; size?: number }): ReactNode {
  const part = useBundleLook(of);
  return part && <PartPicture part={part} size={size} />;
}

function PartLabel({ part, was }: { part: ShownPart; was?: number }): ReactNode {
  const t = useTranslator();
  const { kind, icon, emoji, name, amount, min, max } = part;
  const picture = icon ? <Icon name={icon} /> : <PartPicture part={part} size={28} />;
  const isCounted = kind === "item" || kind === "loot";
  return (
    <>
      {emoji ? <span aria-hidden>{emoji}</span> : picture}
      <span>
        {!isCounted && `${amount} `}
        {isCounted && (min !== 1 || max !== 1) && `${amount} × `}
        <span className={kind === "currency" ? "visually-hidden" : undefined}>{name}</span>
      </span>
      {was !== undefined && was !== max && <s>{t.number(was)}</s>}
    </>
  );
}

function Part({ part, was, plain }: { part: ShownPart; was?: number; plain?: boolean }): ReactNode {
  const t = useStrings(strings);
  const [open, setOpen] = useState(false);
  const { kind, id, name, amount, color, gives } = part;
  const look = { className: "money bundle-part", style: tint(color), title: `${amount} ${name}` };
  const label = <PartLabel part={part} was={was} />;
  if (plain || (kind !== "loot" && !gives)) return <span {...look}>{label}</span>;

  const title = t.say("inside", { name });
  return (
    <>
      <button {...look} type="button" title={title} onClick={() => setOpen(true)}>
        {label}
      </button>
      {open && (
        <Dialog title={title} icon="rolling-dices" onClose={() => setOpen(false)}>
          {gives && <Bundle of={gives} />}
          <BundleOdds of={gives ?? { [id]: 1 }} />
        </Dialog>
      )}
    </>
  );
}

interface BundleProps {
  of: BundleValue;
  /** A cost before its discount, whose amounts are shown struck out. */
  was?: Record<string, number>;
  /** No part is a button, for a bundle that stands inside one. */
  plain?: boolean;
}

/** Currencies, items, XP and loot tables in a line. A table or a chest is a button to its odds. */
export function Bundle({ of, was, plain }: BundleProps): ReactNode {
  const parts = useParts(of).map((part) => (
    <Part key={part.kind + part.id} part={part} was={was?.[part.id]} plain={plain} />
  ));
  return parts.length > 0 && <span className="bundle">{parts}</span>;
}

const ODDS = "GET /v1/players/{id}/loot/{table}";

/** The odds of one table, as they stand for a player. */
export function DropList({ table, drops }: { table: string } & Reply<typeof ODDS>): ReactNode {
  const t = useTranslator();
  return (
    <section className="bundle-odds" aria-label={t.name("loot", table)}>
      <h3>
        <Icon name="rolling-dices" /> {t.say("loot.odds")} · {t.name("loot", table)}
      </h3>
      <ul>
        {drops.map(({ gives, chance, overall, pity, dueIn }, place) => {
          const [plain, share] = [sayChance(t, chance), sayChance(t, overall)];
          const due = pity && dueIn && t.say("loot.due", { pity, dueIn });
          return (
            <li key={place}>
              {Object.keys(gives).length > 0 ? <Bundle of={gives} /> : t.say("loot.nothing")}
              <span className="bundle-chance">
                <strong>{plain}</strong>
                {share !== plain && <small>{t.say("loot.overall", { share })}</small>}
              </span>
              {due && (
                <small className="bundle-pity">
                  <ProgressBar value={pity - dueIn} max={pity - 1} label={due} />
                  {due}
                </small>
              )}
            </li>
          );
        })}
      </ul>
      {drops.filter(({ pity }) => pity).length > 1 && (
        <small className="dim">{t.say("loot.rarest_first")}</small>
      )}
    </section>
  );
}

function Odds({ table }: { table: string }): ReactNode {
  return (
    <Loaded of={useRead(ODDS, { table })}>
      {({ drops }) => <DropList table={table} drops={drops} />}
    </Loaded>
  );
}

/** The odds of each table that a bundle rolls, by itself or through the chests in it. */
export function BundleOdds({ of }: { of: BundleValue }): ReactNode {
  const t = useTranslator();
  const parts = useParts(of).flatMap((part) => [part, ...partsOfBundle(t, part.gives ?? {})]);
  const tables = new Set(parts.filter(({ kind }) => kind === "loot").map(({ id }) => id));
  return [...tables].map((table) => <Odds key={table} table={table} />);
}
