import type { ReactNode } from "react";
import { CardFace } from "guildhall/web";
import { Toranj } from "./art.tsx";
import { figures } from "./table/places.ts";
import "./marquee.css";

const FAN = ["JC", "QD", "KH", "AS"];

/** The head of a Hokm page, with its one `h1`. */
export function Marquee({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <header className="hokm-carpet hokm-marquee">
      <Toranj />
      <div>
        <h1 className="gilded">{title}</h1>
        {children}
      </div>
      <span className="hokm-fan">
        {FAN.map((card, index) => (
          <span key={card} style={figures({ along: index - 1.5 })}>
            <CardFace card={card} />
          </span>
        ))}
      </span>
    </header>
  );
}
