import { useState, type ReactNode } from "react";
import { Button, FeatureButton, Icon, Money, Panel, playSound, Tag } from "guildhall/web";
import { useCommand, useStrings, useTranslator, type Reply } from "guildhall/web";
import { floorOf } from "../rules/floors.ts";
import { Arena, Verdict } from "./Arena.tsx";
import { FLOORS } from "./art/places.ts";
import { Scenery } from "./art/Scenery.tsx";
import { Finds } from "./Finds.tsx";
import { SURPRISES, useGame, type Haul, type State } from "./game.ts";
import { useReplay } from "./replay.ts";
import { strings } from "./strings.ts";

const ENTER = "POST /v1/players/{id}/dungeon";
type Step = Reply<typeof ENTER>["result"];
type Floor = State["dungeon"]["floors"][number];

const DANGER_COLORS = {
  low: "var(--good)",
  fair: "var(--gold)",
  high: "var(--ember)",
  deadly: "var(--bad)",
};

function Danger({ floor }: { floor: Floor }): ReactNode {
  const t = useTranslator();
  return <Tag color={DANGER_COLORS[floor.danger]}>{t.say(`adventure.danger.${floor.danger}`)}</Tag>;
}

function Stake({ loot }: { loot: Haul }): ReactNode {
  const { animalArt, weaponArt } = useGame();
  const finds = [
    ...loot.animals.map(({ animal }) => animalArt(animal)),
    ...loot.weapons.map(weaponArt),
  ];
  return (
    <span className="row adventure-actions">
      <Money amount={loot.coins} />
      {finds.map(({ icon, color, name }, index) => (
        <Icon key={index} name={icon} color={color} label={name} size={28} />
      ))}
    </span>
  );
}

function Stairs({ cleared }: { cleared: number }): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const { floors } = useGame().state.dungeon;
  return (
    <Panel title={t.say("floors")} icon="stairs">
      <ol className="dungeon-stairs">
        {floors.map((floor, index) => (
          <li key={index} data-cleared={index < cleared} aria-current={index === cleared && "step"}>
            <Scenery place={FLOORS[floorOf(index + 1).id]} still />
            <strong>{t.number(index + 1)}</strong>
            <Icon
              name={floorOf(index + 1).icon}
              label={words.say(`adventure.floor.${floorOf(index + 1).id}`)}
            />
            <span>
              {index < cleared && <Icon name="check-mark" label={t.say("floorCleared")} />}
              <Icon name="two-coins" label={t.money(floor.coins, "coins")} />
              {floor.animals > 0 && <Icon name="paw-print" label={t.say("anAnimal")} />}
              {floor.weaponChance > 0 && <Icon name="gladius" label={t.say("maybeWeapon")} />}
            </span>
            <Danger floor={floor} />
          </li>
        ))}
      </ol>
      <p className="dim">{t.say("dungeonHint")}</p>
    </Panel>
  );
}

/** Whether a step is where the run stands, and no command elsewhere has moved it on. */
const isLatest = (step: Step, run: State["dungeon"]["run"]): boolean =>
  step.status === "open" ? run?.floor === step.floor : run === null;

export function Dungeon(): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const { dungeon } = useGame().state;
  const { readyAt, floors, run } = dungeon;
  const enter = useCommand(ENTER, SURPRISES);
  const move = useCommand("POST /v1/players/{id}/dungeon/moves", SURPRISES);
  const { outcome: step, playing, start: replay, end } = useReplay<Step>(enter, move);
  const [beforeStep, setBeforeStep] = useState(dungeon);
  function start(next: Step | undefined): void {
    setBeforeStep(dungeon);
    replay(next);
  }

  // The last reply is newer than the state, until the state has been fetched again.
  const isFetched = !playing && dungeon !== beforeStep;
  const outcome = step && isFetched && !isLatest(step, run) ? undefined : step;
  const shown = outcome && !playing ? outcome : run && { ...run, status: "open" as const };
  const open = shown?.status === "open" ? shown : undefined;
  const next = open && floors[open.floor];
  const floor = outcome?.floor ?? open?.floor;
  const theme = floorOf(floor ?? 1).id;

  async function choose(action: "descend" | "leave", from: number): Promise<void> {
    const reply = await move.send({ action, floor: from });
    start(reply?.result);
    if (reply && action === "leave") playSound("coin");
  }

  return (
    <>
      <Arena
        setting="dungeon"
        place={FLOORS[theme]}
        subtitle={words.say(`adventure.floor.${theme}`)}
        title={floor ? t.say("floor", { floor, floors: floors.length }) : t.say("dungeon")}
        fight={outcome?.fight ?? undefined}
        playing={playing}
        onEnd={end}
      >
        {shown && (
          <Verdict
            won={shown.status !== "lost"}
            title={t.say(`run.${shown.status}`)}
            levelUps={outcome?.levelUps ?? []}
          >
            {shown.status !== "lost" && <Stake loot={shown.loot} />}
          </Verdict>
        )}
        {open ? (
          <div className="row adventure-actions">
            <Button
              variant="primary"
              icon="exit-door"
              autoFocus={outcome !== undefined}
              pending={move.pending}
              onClick={() => choose("leave", open.floor)}
            >
              {t.say("leave")}
            </Button>
            <Button
              variant="danger"
              icon="stairs"
              pending={move.pending}
              onClick={() => choose("descend", open.floor)}
            >
              {t.say("descend")} {next && <Danger floor={next} />}
            </Button>
          </div>
        ) : (
          <FeatureButton
            feature="adventure"
            variant="primary"
            size="large"
            icon="dungeon-gate"
            autoFocus={outcome !== undefined}
            pending={enter.pending}
            readyAt={readyAt}
            onClick={async () => start((await enter.send({}))?.result)}
          >
            {t.say("enter")}
          </FeatureButton>
        )}
      </Arena>
      {shown && shown.loot.coins + shown.loot.animals.length + shown.loot.weapons.length > 0 && (
        <Panel
          title={t.say("loot", { status: shown.status })}
          icon="swap-bag"
          className={`dungeon-${shown.status}`}
        >
          <Finds haul={shown.loot} />
        </Panel>
      )}
      <Stairs cleared={open?.floor ?? 0} />
    </>
  );
}
