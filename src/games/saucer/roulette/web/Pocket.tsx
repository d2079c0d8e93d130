import type { ReactNode } from "react";
import { useStrings } from "guildhall/web";
import { colourOf } from "../rules/wheel.ts";
import { strings } from "./strings.ts";
import "./pocket.css";

/** A number that came up, in its colour. */
export function Pocket({ number }: { number: number }): ReactNode {
  const t = useStrings(strings);
  const colour = colourOf(number);
  const label = t.say("pocket", { number, colour });
  return (
    <span className="roulette-pocket" data-colour={colour} role="img" aria-label={label}>
      {t.number(number)}
    </span>
  );
}

export const PastRound = ({ detail }: { detail: string }): ReactNode => (
  <Pocket number={Number(detail)} />
);
