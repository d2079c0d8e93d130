import type { ReactNode } from "react";
import { Button, Icon, Medallion, Money, Panel, playSound, ProgressBar } from "guildhall/web";
import { RarityTag, tint, useCommand, useStrings, useTranslator } from "guildhall/web";
import { Figure } from "./Finds.tsx";
import { CHANGES, useGame, type Almanac } from "./game.ts";
import { strings } from "./strings.ts";

type Weapon = Almanac["weapons"][number];

export function EffectList({ effects }: { effects: Weapon["effects"] }): ReactNode {
  const t = useTranslator();
  return (
    <span className="adventure-effects">
      {Object.entries(effects).map(([effect, amount]) => (
        <span key={effect}>{t.say(`adventure.effect.${effect}`, { amount })}</span>
      ))}
    </span>
  );
}

function Rack({ weapon }: { weapon: Weapon }): ReactNode {
  const t = useStrings(strings);
  const { state, weaponArt } = useGame();
  const buy = useCommand("POST /v1/players/{id}/purchases", CHANGES);
  const { id, name, icon, rarity, effects, prices } = weapon;
  const { color } = weaponArt(id);
  const owned = state.weapons.includes(id);
  const bearer = state.team.find((member) => member.weapon === id);
  const [price] = prices;
  return (
    <li className="adventure-card armoury-rack" style={tint(color)}>
      <Medallion icon={icon} color={color} size={64} />
      <h2>{name}</h2>
      <RarityTag rarity={rarity} />
      <EffectList effects={effects} />
      {owned && (
        <strong className="armoury-owned">
          <Icon name="check-mark" />{" "}
          {bearer ? t.say("carriedBy", { animal: bearer.animal }) : t.say("owned")}
        </strong>
      )}
      {!owned && price && (
        <Button
          size="small"
          pending={buy.pending}
          onClick={async () => {
            const offer = { currency: price.currency, maxPrice: price.amount };
            if (await buy.send({ item: id, ...offer })) playSound("win");
          }}
        >
          {t.say("buy")} <span className="visually-hidden">{t.name("item", id)}</span>{" "}
          <Money {...price} />
        </Button>
      )}
    </li>
  );
}

export function Armoury(): ReactNode {
  const t = useStrings(strings);
  const { state, almanac } = useGame();
  const [some, all] = [state.weapons.length, almanac.weapons.length];
  return (
    <>
      <Panel className="stack">
        <div className="row adventure-summary">
          <Figure icon="anvil" label={t.say("weapons")} value={t.say("outOf", { some, all })} />
          <span className="dim">{t.say("armouryHint")}</span>
        </div>
        <ProgressBar value={some} max={all} label={t.say("weapons")} />
      </Panel>
      <ul className="grid armoury-racks">
        {almanac.weapons.map((weapon) => (
          <Rack key={weapon.id} weapon={weapon} />
        ))}
      </ul>
    </>
  );
}
