import type { ReactNode } from "react";
import { Icon, tint, useRealm } from "guildhall/web";
import type { Goods } from "./goods.tsx";
import "./treasure.css";

/** Where a pile stands, and how many pieces high it is. Those at the back come first. */
type Pile = [x: number, y: number, height: number];

// prettier-ignore
const COIN_PILES: Pile[][] = [
  [[68, 96, 6], [96, 101, 3]],
  [[116, 98, 6], [42, 102, 3], [100, 107, 2]],
  [[30, 100, 6], [130, 100, 8], [48, 108, 2], [114, 108, 3]],
  [[22, 96, 11], [138, 96, 13], [34, 106, 5], [126, 106, 6], [60, 111, 2], [98, 111, 1]],
];
// prettier-ignore
const NOTE_PILES: Pile[][] = [
  [[80, 98, 1]],
  [[80, 100, 3]],
  [[56, 92, 4], [102, 104, 3]],
  [[80, 84, 5], [40, 102, 3], [120, 104, 4]],
];
// prettier-ignore
const SPARKS = [[44, 48], [122, 34], [24, 24], [96, 12], [146, 16]] as const;

function Pieces(props: { piles?: Pile[]; step: number; children: ReactNode }): ReactNode {
  return props.piles?.flatMap(([x, y, height]) =>
    Array.from({ length: height }, (_, level) => (
      // Each piece lies a little off the one below, as in a pile made by hand.
      <g
        key={`${x} ${level}`}
        transform={`translate(${x + ((level * 5 + x) % 3) - 1} ${y - level * props.step})`}
      >
        {props.children}
      </g>
    )),
  );
}

const COIN = (
  <>
    <path className="treasure-shade" d="M-15-4v4a15 6 0 0 0 30 0v-4z" />
    <ellipse className="treasure-body" cy="-4" rx="15" ry="6" />
    <ellipse className="treasure-shine" cy="-4" rx="9" ry="3.2" />
  </>
);

const NOTES = (
  <>
    <path className="treasure-shade" d="M-36-12l44 12 28-14v9L8 9l-44-12z" />
    <path className="treasure-body" d="M-36-12l28-14 44 12L8 0z" />
    <path className="treasure-shine" d="M-27-12.5l20-10 34 9-20 10z" />
    <path d="M-20-7.6l28-14 11 3-28 14v9l-11-3z" fill="#f3ecdc" stroke="#8b7f5e" />
  </>
);

const POUCH = (
  <g stroke="#3d2210">
    <path d="M62 46l-8-18q12 5 17-1 7 6 14 0 6 6 15 1l-9 18z" fill="#a56a35" />
    <path d="M63 46C36 66 34 103 76 103s42-37 14-57z" fill="#8f5628" />
    <path d="M61 56q-14 16-10 30" fill="none" stroke="#c58a50" strokeWidth="3" />
    <rect className="treasure-body" x="59" y="42" width="35" height="7" rx="3.5" />
    <circle className="treasure-body" cx="76" cy="76" r="13" />
    <circle className="treasure-shine" cx="76" cy="76" r="8" />
  </g>
);

const chest = (wood: string, heap: Pile[]): ReactNode => (
  <g stroke="#24130a">
    <path d="M42 62l-5-28q1-12 14-12h58q13 0 14 12l-5 28z" fill={wood} />
    <path d="M48 62l-4-27q1-6 8-6h56q7 0 8 6l-4 27z" fill="#0007" stroke="none" />
    <Pieces piles={heap} step={5}>
      {COIN}
    </Pieces>
    <path d="M39 64h82l-3 40H42z" fill={wood} />
    <path d="M41 78h78M42 91h76" opacity=".45" />
    <path className="treasure-body" d="M50 64h8v40h-8zM102 64h8v40h-8zM37 62h86v7H37z" />
    <path className="treasure-body" d="M71 66h18v14l-9 7-9-7z" />
    <path d="M80 72v7" strokeWidth="3" />
  </g>
);

// prettier-ignore
const VESSELS = [
  null,
  POUCH,
  chest("#8f5628", [[80, 60, 2], [60, 65, 2], [100, 65, 2], [80, 68, 2]]),
  chest("#9c2a3c", [[80, 56, 5], [61, 60, 4], [99, 60, 3], [68, 67, 2], [94, 67, 2]]),
];

export const LARGEST = VESSELS.length - 1;

/** A drawing of what a product gives, from a `size` of 0 up to a hoard at `LARGEST`. */
export function Treasure({ goods, size }: { goods: Goods; size: number }): ReactNode {
  const { currencies } = useRealm();
  const look = "currency" in goods && currencies.find(({ id }) => id === goods.currency);
  const isPaper = look && look.icon === "banknote";
  return (
    <span className="treasure" style={tint(look ? look.color : "#ffc845")} aria-hidden>
      {!look && <Icon name="imperial-crown" />}
      <svg viewBox="0 0 160 120">
        {look && <ellipse cx="80" cy="106" rx={44 + size * 11} ry="10" fill="#0005" />}
        {look && !isPaper && VESSELS[size]}
        {look && (
          <Pieces piles={(isPaper ? NOTE_PILES : COIN_PILES)[size]} step={isPaper ? 10 : 5}>
            {isPaper ? NOTES : COIN}
          </Pieces>
        )}
        {SPARKS.slice(0, size + 2).map(([x, y], index) => (
          <path
            key={x}
            className="treasure-spark"
            style={{ animationDelay: `${-index * 0.7 - size * 0.4}s` }}
            d={`M${x} ${y - 6}q1 5 6 6-5 1-6 6-1-5-6-6 5-1 6-6z`}
          />
        ))}
      </svg>
    </span>
  );
}
