import { useEffect, useRef, useState, type ReactNode } from "react";
import { useParams } from "wouter";
import { Button, Dialog, FeatureButton, Panel, tint } from "guildhall/web";
import { playSound, useCommand, useStrings } from "guildhall/web";
import { Chest } from "./art/Chest.tsx";
import { Finds } from "./Finds.tsx";
import { SURPRISES, useGame, type Haul } from "./game.ts";
import { strings } from "./strings.ts";

/** The chest rattles, glowing in the colour of its best find, and then bursts. */
function Opening(props: { haul: Haul; shut: boolean; onBurst: () => void }): ReactNode {
  const { haul, shut, onBurst } = props;
  const { almanac, weaponArt } = useGame();
  const finds = [...haul.animals, ...haul.weapons.map(weaponArt)];
  const best = almanac.rarities.findLast(({ id }) => finds.some(({ rarity }) => rarity === id));
  return (
    <div className="hunt-opening" role="status" style={tint(best?.color)} data-shut={shut}>
      <span className="hunt-chest" onAnimationEnd={shut ? onBurst : undefined}>
        {!shut && <span className="hunt-rays" />}
        <Chest open={!shut} />
      </span>
      {!shut && <Finds haul={haul} />}
    </div>
  );
}

export function Lootbox(): ReactNode {
  const t = useStrings(strings);
  const { lootboxes } = useGame().state;
  const open = useCommand("POST /v1/players/{id}/lootboxes", SURPRISES);
  const [box, setBox] = useState<{ haul: Haul & { left: number }; shut: boolean }>();

  const panel = useRef<HTMLElement>(null);
  const isWanted = useParams().tab === "lootboxes";
  useEffect(() => {
    if (!isWanted) return;
    // After the shell has scrolled a new page to its top.
    const frame = requestAnimationFrame(() => panel.current?.scrollIntoView({ block: "center" }));
    return () => cancelAnimationFrame(frame);
  }, [isWanted]);

  async function unlock(): Promise<void> {
    const reply = await open.send({});
    if (reply) setBox({ haul: reply.result, shut: true });
  }

  function burst(): void {
    setBox(box && { ...box, shut: false });
    open.reveal();
    playSound("fanfare");
  }

  function close(): void {
    setBox(undefined);
    open.reveal();
  }

  return (
    <Panel ref={panel} title={t.say("lootboxes", { count: lootboxes })} icon="locked-chest">
      <div className="hunt-lootbox" data-empty={lootboxes === 0}>
        <Chest />
        <p className="dim">{t.say("lootboxHint")}</p>
        <FeatureButton
          feature="adventure"
          variant="primary"
          disabled={lootboxes === 0}
          pending={open.pending}
          onClick={unlock}
        >
          {t.say("open")}
        </FeatureButton>
      </div>
      {box && (
        <Dialog title={t.say("lootbox")} icon="open-treasure-chest" onClose={close}>
          <Opening {...box} onBurst={burst} />
          {box.haul.left > 0 && (
            <Button variant="primary" pending={open.pending || box.shut} onClick={unlock}>
              {t.say("openAnother", { count: box.haul.left })}
            </Button>
          )}
        </Dialog>
      )}
    </Panel>
  );
}
