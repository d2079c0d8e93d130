import { useState, type ReactNode } from "react";
import { AuraFrame, FeatureButton, Icon, Money, Panel, playSound, RarityTag } from "guildhall/web";
import { ProgressBar, Tag, tint, useCommand, useStrings, type Reply } from "guildhall/web";
import { Creature, useHabitat } from "./art/Creature.tsx";
import { HABITATS } from "./art/places.ts";
import { Scenery } from "./art/Scenery.tsx";
import { Daily } from "./Daily.tsx";
import { Growth } from "./Finds.tsx";
import { SURPRISES, useGame } from "./game.ts";
import { Lootbox } from "./Lootbox.tsx";
import { strings } from "./strings.ts";
import { BestTeamButton } from "./Team.tsx";
import "./hunt.css";

const HUNT = "POST /v1/players/{id}/hunts";
type Caught = Reply<typeof HUNT>["result"];

function Quarry({ caught }: { caught: Caught }): ReactNode {
  const t = useStrings(strings);
  const { animalArt, state, almanac } = useGame();
  const { name, color } = animalArt(caught.animal);
  // The state is fetched only after the reveal, so it may not have this catch yet.
  const found = new Set([caught.animal, ...state.zoo.map(({ animal }) => animal)]).size;
  const all = almanac.animals.length;
  return (
    <div className="hunt-quarry" style={tint(color)}>
      <span className="hunt-rays" />
      <Creature animal={caught.animal} />
      <strong>{name}</strong>
      <span className="row">
        <RarityTag rarity={caught.rarity} />
        {caught.first && <Tag color="var(--good)">{t.say("new")}</Tag>}
        {caught.lootbox && <Tag color="var(--gold)">{t.say("foundLootbox")}</Tag>}
      </span>
      <span className="hunt-gain">
        {caught.growth ? (
          <Growth {...caught.growth} />
        ) : (
          <>
            <small>{t.say(caught.first ? "kindsFound" : "spare", { found, all })}</small>
            {caught.first && <ProgressBar value={found} max={all} label={t.say("discovered")} />}
          </>
        )}
      </span>
    </div>
  );
}

function Odds(): ReactNode {
  const t = useStrings(strings);
  const { almanac, state } = useGame();
  const { freshLeft } = state.hunt;
  return (
    <Panel title={t.say("odds")} icon="perspective-dice-six-faces-random">
      <ul className="hunt-odds">
        {almanac.rarities.map(({ id, huntChance }) => (
          <li key={id}>
            <RarityTag rarity={id} /> {t.percent(huntChance)}
          </li>
        ))}
      </ul>
      <p className="dim">{freshLeft > 0 ? t.say("fresh", { count: freshLeft }) : t.say("wary")}</p>
    </Panel>
  );
}

export function Hunt(): ReactNode {
  const t = useStrings(strings);
  const { state } = useGame();
  const habitatOf = useHabitat();
  const hunt = useCommand(HUNT, SURPRISES);
  const [caught, setCaught] = useState<Caught>();
  const [stalking, setStalking] = useState(false);

  async function setOut(): Promise<void> {
    const reply = await hunt.send({ maxPrice: state.hunt.cost });
    if (!reply) return;
    setCaught(reply.result);
    setStalking(true);
  }

  function pounce(): void {
    setStalking(false);
    hunt.reveal();
    playSound(caught?.first ? "win" : "coin");
  }

  return (
    <>
      <AuraFrame aura={state.aura ?? undefined}>
        <div className="adventure-scene hunt-scene">
          <Scenery place={HABITATS[caught && !stalking ? habitatOf(caught.animal) : "forest"]} />
          <div className="hunt-clearing" role="status">
            {caught && !stalking ? (
              <Quarry caught={caught} />
            ) : (
              <div className="hunt-bush" data-rustling={stalking} onAnimationEnd={pounce}>
                <Icon name="high-grass" />
                <p>{t.say(stalking ? "stalking" : "rustle")}</p>
              </div>
            )}
          </div>
          <div className="row adventure-actions">
            <FeatureButton
              feature="adventure"
              variant="primary"
              size="large"
              icon="binoculars"
              pending={hunt.pending || stalking}
              readyAt={state.hunt.readyAt}
              onClick={setOut}
            >
              {t.say("hunt")}
              {state.hunt.cost > 0 ? <Money amount={state.hunt.cost} /> : ` · ${t.say("free")}`}
            </FeatureButton>
            <BestTeamButton />
          </div>
        </div>
      </AuraFrame>
      <div className="hunt-extras">
        <Lootbox />
        <Odds />
      </div>
      <Panel>
        <ul className="steps">
          <Daily week />
        </ul>
      </Panel>
    </>
  );
}
