import type { CSSProperties, ReactNode } from "react";
import type { Reply } from "../kit/index.ts";
import "./aura.css";

export type Aura = NonNullable<Reply<"POST /v1/players/{id}/chat">["aura"]>;

const MOTES = 14;

/** Steps that share no factor with the count spread the motes evenly, and out of order. */
const moteStyle = (index: number): CSSProperties =>
  ({
    "--along": ((index * 5 + 0.5) / MOTES) % 1,
    "--phase": ((index * 3) / MOTES) % 1,
  }) as CSSProperties;

/** Surrounds its children with an aura. They keep their state when one comes or goes. */
export function AuraFrame(props: { aura: Aura | undefined; children: ReactNode }): ReactNode {
  const { aura, children } = props;
  const [light = "#f2b846", deep = light] = aura?.colors ?? [];
  const style = { "--aura-light": light, "--aura-deep": deep } as CSSProperties;
  return (
    <div className="aura" data-aura={aura?.id} data-effects={aura?.effects.join(" ")} style={style}>
      {aura && (
        <span className="aura-field" aria-hidden>
          {Array.from({ length: MOTES }, (_, index) => (
            <i key={index} style={moteStyle(index)} />
          ))}
        </span>
      )}
      <div className="aura-inside">{children}</div>
    </div>
  );
}
