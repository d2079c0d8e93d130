import type { CSSProperties, ReactNode } from "react";
import { useRead, useTranslator } from "guildhall/web";

interface WheelProps {
  /** The number that comes to rest at the top, under the ball. */
  at?: number;
  /** With it, the wheel spins from this number. */
  from?: number;
}

const RIM = 88;
const HUB = 52;

/** A pocket that points straight up, `width` degrees wide. */
function pocketPath(width: number): string {
  const half = (width / 360) * Math.PI;
  const corner = (radius: number, side: number): string =>
    `${side * radius * Math.sin(half)} ${-radius * Math.cos(half)}`;
  return `M${corner(HUB, -1)}L${corner(RIM, -1)}L${corner(RIM, 1)}L${corner(HUB, 1)}Z`;
}

export function Wheel({ at = 0, from }: WheelProps): ReactNode {
  const t = useTranslator();
  const pockets = useRead("GET /v1/roulette", {}).data?.wheel ?? [];
  const width = 360 / Math.max(pockets.length, 1);
  const angleOf = (wanted: number): string =>
    `${-width * pockets.findIndex(({ number }) => number === wanted)}deg`;
  const turns = { "--from": angleOf(from ?? at), "--to": angleOf(at) } as CSSProperties;
  return (
    <div className="roulette-wheel" data-spins={from !== undefined} style={turns} aria-hidden>
      <svg viewBox="-100 -100 200 200">
        {pockets.map(({ number, colour }, place) => (
          <g key={number} transform={`rotate(${place * width})`}>
            <path d={pocketPath(width)} data-colour={colour} />
            <text y={-76}>{t.number(number)}</text>
          </g>
        ))}
        <circle className="roulette-groove" r={61} />
        <circle className="roulette-cone" r={HUB} />
        <path className="roulette-turret" d="M-36 0H36M0-36V36" />
        <circle className="roulette-cap" r={11} />
      </svg>
      <span className="roulette-orbit">
        <span className="roulette-ball" />
      </span>
    </div>
  );
}
