import type { CSSProperties, ReactNode } from "react";
import { useStrings } from "guildhall/web";
import type { Bet } from "../rules/bets.ts";
import { colourOf, NUMBERS, wins, type Pays, type Spot } from "../rules/wheel.ts";
import { strings } from "./strings.ts";

/**
 * A spot's place on the felt, whichever way that is turned. `along` runs from zero to the columns'
 * ends, and `lane` from the outside bets to the third column.
 */
interface Place {
  spot: Spot;
  along: number;
  lane: number;
  length?: number;
  width?: number;
  /** The numbers that stand for its name. */
  range?: { from: number; to: number };
}

const OUTSIDE = ["low", "even", "red", "black", "odd", "high"] as const;
const HALVES: Partial<Record<Spot, Place["range"]>> = {
  low: { from: 1, to: 18 },
  high: { from: 19, to: 36 },
};

const PLACES: Place[] = [
  ...OUTSIDE.map((spot, at) => ({
    spot,
    along: 2 + 2 * at,
    lane: 1,
    length: 2,
    range: HALVES[spot],
  })),
  ...(["dozen1", "dozen2", "dozen3"] as const).map((spot, at) => ({
    spot,
    along: 2 + 4 * at,
    lane: 2,
    length: 4,
    range: { from: 12 * at + 1, to: 12 * at + 12 },
  })),
  { spot: "zero", along: 1, lane: 3, width: 3 },
  ...NUMBERS.map((spot, at) => ({ spot, along: 2 + Math.floor(at / 3), lane: 3 + (at % 3) })),
  ...(["column1", "column2", "column3"] as const).map((spot, at) => ({
    spot,
    along: 14,
    lane: 3 + at,
  })),
];

const numberOf = (spot: Spot): number => (spot === "zero" ? 0 : Number(spot));

interface BoardProps {
  bets: readonly Bet[];
  pays: Pays;
  /** The number that came up for these bets, once it has. */
  landed?: number;
  onPlace: (spot: Spot) => void;
}

export function Board({ bets, pays, landed, onPlace }: BoardProps): ReactNode {
  const t = useStrings(strings);
  function labelOf({ spot, range }: Place): string {
    if (range) return t.say("range", range);
    if (spot.startsWith("column")) return t.say("column", { pays: pays.column });
    return spot === "zero" ? t.number(0) : t.name("bet", spot);
  }
  return (
    <div className="roulette-board" role="group" aria-label={t.say("table")}>
      {PLACES.map((place) => {
        const { spot, along, lane, length = 1, width = 1 } = place;
        const number = numberOf(spot);
        const wager = bets.find(({ on }) => on === spot)?.wager;
        const name = t.name("bet", spot);
        const area = { "--along": along, "--lane": lane, "--length": length, "--width": width };
        return (
          <button
            key={spot}
            type="button"
            style={area as CSSProperties}
            data-colour={Number.isNaN(number) ? spot : colourOf(number)}
            data-won={landed === undefined ? undefined : wins(spot, landed)}
            data-landed={number === landed}
            data-outside={lane < 3 || undefined}
            data-repeatable
            onClick={() => onPlace(spot)}
          >
            <span className="visually-hidden">
              {wager ? t.say("withChips", { spot: name, wager }) : name}
            </span>
            <bdi aria-hidden>{labelOf(place)}</bdi>
            {wager && (
              <b key={wager} className="roulette-stack" aria-hidden>
                {wager < 1000 ? t.number(wager) : t.compact(wager)}
              </b>
            )}
          </button>
        );
      })}
    </div>
  );
}
