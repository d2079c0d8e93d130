import { useEffect, useEffectEvent, useRef, useState } from "react";
import type { CSSProperties, ReactNode } from "react";
import { Icon, playSound, ProgressBar, useMe } from "guildhall/web";
import { useReducedMotion, useStrings, useTranslator } from "guildhall/web";
import { ACTION_LOOKS } from "../rules/looks.ts";
import { BossArt } from "./art/BossArt.tsx";
import type { Encounter } from "./game.ts";
import { strings } from "./strings.ts";

type Happening = Encounter["log"][number];

const FLINCH = { filter: ["brightness(1.3)", "none"], translate: ["7px 0", "-5px 0", "0 0"] };
const LUNGE = { scale: [1, 0.92, 1.3, 1], translate: ["0 0", "0 -12px", "0 34px", "0 0"] };

const isBlow = ({ kind }: Happening): boolean => ["strike", "critical", "limit"].includes(kind);
const isMove = ({ kind }: Happening): boolean => kind === "answered" || kind === "failed";

/** How many blows are in sight at once. */
const SPOTS = 6;

/** Blows that come together land in two columns of three, so that each can be read. */
const scatter = (place: number): CSSProperties => ({
  left: place % 2 === 0 ? "-5%" : "105%",
  top: `${8 + (place % 3) * 32}%`,
});

/** The boss, its health, and the blows that have hit it since the page was opened. */
export function Boss({ encounter }: { encounter: Encounter }): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const { id: myId } = useMe();
  const isCalm = useReducedMotion();
  const { boss, health, fullHealth, fury, log, status } = encounter;
  const latest = log.at(-1)?.number ?? 0;
  const [opening] = useState(latest);
  const shown = useRef(latest);
  const figure = useRef<HTMLDivElement>(null);

  const enact = useEffectEvent(() => {
    const fresh = log.filter(({ number }) => number > shown.current);
    shown.current = latest;
    const move = fresh.find(isMove);
    if (move) playSound(move.kind === "failed" ? "lose" : "coin");
    else if (fresh.some((each) => isBlow(each) && each.who === myId)) playSound("hit");
    if (isCalm) return;
    if (move) figure.current?.animate(LUNGE, 600);
    else if (fresh.some(isBlow)) figure.current?.animate(FLINCH, 260);
  });
  useEffect(() => enact(), [latest]);

  const name = t.name("boss", boss);
  const recent = log.filter(({ number }) => number > opening);
  // The log has other lines between its blows, so each blow's place is counted here, and kept.
  const [places] = useState(() => new Map<number, number>());
  const blows = recent.filter(isBlow);
  for (const { number } of blows) if (!places.has(number)) places.set(number, places.size);
  return (
    <>
      <header className="strike-boss-bar">
        <h1>{name}</h1>
        {status === "fighting" && fury > 0 && <small>{words.say("strike.fury", { fury })}</small>}
        <strong>{t.number(health)}</strong>
        <ProgressBar value={health} max={fullHealth} label={t.say("health", { player: name })} />
      </header>
      <div className="strike-boss">
        <div ref={figure}>
          <BossArt boss={boss} />
        </div>
        {blows.slice(-SPOTS).map(({ number, kind, who, amount }) => (
          <span
            key={number}
            className="strike-blow"
            data-kind={kind}
            data-own={who === myId}
            style={kind === "limit" ? undefined : scatter(places.get(number) ?? 0)}
            aria-hidden
          >
            <Icon name={kind === "limit" ? ACTION_LOOKS.limit.icon : "quick-slash"} />
            {t.number(amount)}
          </span>
        ))}
      </div>
      {recent
        .filter((each) => isMove(each) || each.kind === "limit")
        .map(({ number, kind }) => (
          <span key={number} className="strike-flash" data-kind={kind} />
        ))}
    </>
  );
}
