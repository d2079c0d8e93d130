import type { CSSProperties, ReactNode } from "react";
import { Icon } from "guildhall/web";
import type { Outcome } from "../rules/wagers.ts";

const SHOWER = Array.from({ length: 18 }, (_, index) => ({
  "--x": `${(index * 37) % 96}%`,
  "--wait": `${(index * 130) % 600}ms`,
})) as CSSProperties[];

/** The line under a stage that says how things stand. A win rains cookies on the stage. */
export function Verdict(props: { outcome?: Outcome; children: ReactNode }): ReactNode {
  return (
    <>
      <p className="saucer-verdict" role="status" data-outcome={props.outcome}>
        {props.children}
      </p>
      {props.outcome === "win" && (
        <div className="saucer-shower" aria-hidden>
          {SHOWER.map((style, index) => (
            <span key={index} style={style}>
              <Icon name="cookie" />
            </span>
          ))}
        </div>
      )}
    </>
  );
}
