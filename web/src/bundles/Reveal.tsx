import { useState, type CSSProperties, type ReactNode } from "react";
import { ItemArt } from "../card/index.ts";
import { Button, Dialog, playSound, RarityTag, tint, useRealm, useStrings } from "../kit/index.ts";
import { PartPicture, useParts } from "./Bundle.tsx";
import { strings } from "./strings.ts";
import "./reveal.css";

/** From this place among the realm's rarities, a find gets a fanfare. */
const RARE = 2;

interface RevealProps {
  gained: Record<string, number>;
  title?: string;
  /** The id of the item that it came out of, which shakes and bursts first. */
  from?: string;
  /** Called once the gains show. Give it the `reveal` of a command with `hold`. */
  onShown?: () => void;
  onClose: () => void;
  /** More buttons, such as one to open another. */
  children?: ReactNode;
}

/** A dialog that turns up what was gained, one part after another, with the rarest last. */
export function Reveal(props: RevealProps): ReactNode {
  const { gained, title, from, onShown, onClose, children } = props;
  const t = useStrings(strings);
  const { rarities } = useRealm();
  const [isOpen, setOpen] = useState(from === undefined);
  const rankOf = (rarity?: string): number => rarities.findIndex(({ id }) => id === rarity);
  const parts = useParts(gained).sort((a, b) => rankOf(a.rarity) - rankOf(b.rarity));
  const best = parts.at(-1);

  function close(): void {
    onShown?.();
    onClose();
  }

  return (
    <Dialog title={title ?? t.say("gained")} icon="open-treasure-chest" onClose={close}>
      <div className="reveal" style={tint(best?.color)} data-open={isOpen}>
        {from !== undefined && !isOpen ? (
          <div
            className="reveal-chest"
            onAnimationStart={() => playSound("deal")}
            onAnimationEnd={() => setOpen(true)}
          >
            <ItemArt item={from} />
          </div>
        ) : (
          <div
            className="reveal-gains"
            role="status"
            onAnimationStart={({ target, currentTarget }) => {
              if (target !== currentTarget) return;
              playSound(rankOf(best?.rarity) >= RARE ? "fanfare" : "win");
              onShown?.();
            }}
          >
            {parts.length === 0 && <p>{t.say("nothingNew")}</p>}
            {parts.map((part, place) => (
              <div
                key={part.kind + part.id}
                className="reveal-card"
                style={{ ...tint(part.color), "--place": place } as CSSProperties}
              >
                <PartPicture part={part} size={72} />
                <strong>
                  <bdi>{`\u200e+${part.amount}`}</bdi>
                </strong>
                <span>{part.name}</span>
                {part.rarity && <RarityTag rarity={part.rarity} />}
              </div>
            ))}
          </div>
        )}
      </div>
      <div className="reveal-actions">
        <Button data-autofocus variant="primary" onClick={isOpen ? close : () => setOpen(true)}>
          {t.say(isOpen ? "collect" : "skip")}
        </Button>
        {isOpen && children}
      </div>
    </Dialog>
  );
}
