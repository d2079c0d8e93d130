import type { CSSProperties, ReactNode } from "react";
import { Icon } from "guildhall/web";
import { scatter } from "./outlines.ts";
import type { Place } from "./places.ts";
import "./art.css";

const SPECKS = Array.from({ length: 16 }, (_, index): CSSProperties => ({
  left: `${(index * 37 + 5) % 100}%`,
  top: `${90 * scatter(index * index)}%`,
  animationDelay: `${-index * 0.7}s`,
}));

/** Fills its parent, behind the content. A `still` one is for a card, and has no props or specks. */
export function Scenery({ place, still }: { place: Place; still?: boolean }): ReactNode {
  const { sky, layers, ground, light, sun, props } = place;
  const colors = { "--sky": sky[0], "--horizon": sky[1], "--ground": ground, "--light": light };
  return (
    <span className="wild-scenery" style={colors as CSSProperties} aria-hidden>
      <span>
        <svg viewBox="0 0 800 400" preserveAspectRatio={sun ? "xMidYMax slice" : "none"}>
          {sun && (
            <g fill={light}>
              <circle cx={sun[0]} cy={sun[1]} r={1.7 * sun[2]} opacity="0.12" />
              <circle cx={sun[0]} cy={sun[1]} r={sun[2]} opacity="0.85" />
            </g>
          )}
          {layers.map(([outline, color], index) => (
            <path key={index} d={outline} fill={color} />
          ))}
          <path d="M0 365q400-45 800 0v40H0z" fill={ground} />
        </svg>
      </span>
      {!still && props.map((icon, side) => <Icon key={side} name={icon} />)}
      {!still && SPECKS.map((style, index) => <i key={index} style={style} />)}
    </span>
  );
}
