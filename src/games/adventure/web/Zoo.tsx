import { useState, type ReactNode } from "react";
import { Button, Dialog, Icon, Money, Panel } from "guildhall/web";
import { playSound, ProgressBar, RarityTag, tint, toast } from "guildhall/web";
import { useCommand, useStrings, type Input } from "guildhall/web";
import { Portrait } from "./art/Creature.tsx";
import { Figure } from "./Finds.tsx";
import { CHANGES, useGame, type Almanac } from "./game.ts";
import { BuildTag } from "./Planning.tsx";
import { strings } from "./strings.ts";
import { StatList } from "./Team.tsx";

const SELL = "POST /v1/players/{id}/animal-sales";
type Animal = Almanac["animals"][number];

interface SellProps {
  /** The sale would leave none of the animal, so the button does not invite a press. */
  isLast?: boolean;
  order: Input<typeof SELL>;
  coins: number;
  label: string;
}

function SellButton({ order, coins, label, isLast }: SellProps): ReactNode {
  const t = useStrings(strings);
  const sell = useCommand(SELL, CHANGES);
  async function send(): Promise<void> {
    const reply = await sell.send(order);
    if (!reply) return;
    const { count, coins } = reply.result;
    playSound("coin");
    toast({ tone: "good", icon: "receive-money", title: t.say("sold", { count, coins }) });
  }
  return (
    <Button
      variant={isLast ? "secondary" : "primary"}
      disabled={coins === 0}
      pending={sell.pending}
      onClick={send}
    >
      {label} <Money amount={coins} signed />
    </Button>
  );
}

function Details({ animal, onClose }: { animal: Animal; onClose: () => void }): ReactNode {
  const t = useStrings(strings);
  const { state } = useGame();
  const { id, name, rarity, price, build } = animal;
  const own = state.zoo.find(({ animal }) => animal === id);
  const { count = 0, spare = 0, level = 1, xp = 0, xpNeeded = 0 } = own ?? {};
  return (
    <Dialog title={name} onClose={onClose}>
      <div className="adventure-portrait">
        <Portrait animal={id} />
        <span className="row">
          <RarityTag rarity={rarity} /> <BuildTag build={build} />
        </span>
        <p>{t.say("held", { count, level })}</p>
        <ProgressBar
          value={xpNeeded ? xp / xpNeeded : 1}
          label={t.say("level", { level })}
          color="var(--good)"
        />
        <small className="dim">{t.say("growthHint")}</small>
        <small className="dim">{t.say("baseStats")}</small>
        <StatList stats={animal} />
      </div>
      {spare < count && <p className="dim">{t.say("keptForTeam")}</p>}
      {spare > 0 && (
        <SellButton
          order={{ animal: id, count: 1 }}
          coins={price}
          label={t.say("sellOne")}
          isLast={count === 1}
        />
      )}
      {spare > 1 && (
        <SellButton
          order={{ animal: id, count: spare }}
          coins={price * spare}
          label={t.say("sellMany", { count: spare })}
          isLast={spare === count}
        />
      )}
    </Dialog>
  );
}

function Pen({ animal, onOpen }: { animal: Animal; onOpen: () => void }): ReactNode {
  const t = useStrings(strings);
  const { zoo, team } = useGame().state;
  const own = zoo.find((each) => each.animal === animal.id);
  if (!own) {
    return (
      <li className="adventure-card zoo-pen zoo-missing">
        <Portrait animal={animal.id} unknown />
        <span className="visually-hidden">{t.say("missing")}</span>
        <span aria-hidden>{t.say("unknown")}</span>
      </li>
    );
  }
  return (
    <li>
      <button className="adventure-card zoo-pen" data-empty={own.count === 0} onClick={onOpen}>
        <Portrait animal={animal.id} />
        <span>{animal.name}</span>
        <small className="dim">{t.say("level", { level: own.level })}</small>
        <b className="adventure-corner">{t.say("times", { count: own.count })}</b>
        {team.some((member) => member.animal === animal.id) && (
          <Icon name="crossed-swords" className="zoo-fighter" label={t.say("inTeam")} />
        )}
      </button>
    </li>
  );
}

export function Zoo(): ReactNode {
  const t = useStrings(strings);
  const { state, almanac } = useGame();
  const [shown, setShown] = useState<Animal>();
  const found = t.say("outOf", { some: state.zoo.length, all: almanac.animals.length });
  return (
    <>
      <Panel className="stack">
        <div className="row adventure-summary">
          <Figure icon="paw-print" label={t.say("discovered")} value={found} />
          <Figure icon="laurels" label={t.say("score")} value={t.number(state.zooScore)} />
          <SellButton
            order={{ duplicates: true }}
            coins={state.duplicates.coins}
            label={t.say("sellDuplicates")}
          />
        </div>
        <ProgressBar
          value={state.zoo.length}
          max={almanac.animals.length}
          label={t.say("discovered")}
        />
      </Panel>
      {almanac.rarities.map(({ id, color }) => {
        const animals = almanac.animals.filter(({ rarity }) => rarity === id);
        return (
          <section key={id} className="zoo-shelf" style={tint(color)}>
            <header className="row">
              <h2>{t.name("rarity", id)}</h2>
              <Money amount={animals[0]?.price ?? 0} />
            </header>
            <ul className="grid">
              {animals.map((animal) => (
                <Pen key={animal.id} animal={animal} onOpen={() => setShown(animal)} />
              ))}
            </ul>
          </section>
        );
      })}
      {shown && <Details animal={shown} onClose={() => setShown(undefined)} />}
    </>
  );
}
