import type { ReactNode } from "react";
import { around, boteh, CROWN, fill, isRed, line, oval, pip, placed } from "guildhall/art";
import { Drawing, inRealm, Medallion } from "guildhall/web";
import { AVATARS } from "../cosmetics/rules/avatars.ts";
import "./art.css";

/** A face at the table: the custom image if it is on, else the avatar. */
export function Likeness(props: { avatar?: string | null; image?: string | null }): ReactNode {
  const avatar = props.avatar ?? "avatar_plain";
  const markup = AVATARS.get(avatar);
  if (markup && !props.image) {
    return <Drawing className="hokm-likeness" markup={markup} box="0 0 100 100" />;
  }
  const source = inRealm(props.image ?? `/v1/items/${avatar}/art.svg`);
  return <img className="hokm-likeness" src={source} alt="" />;
}

export function SuitMark({ suit }: { suit: string }): ReactNode {
  const markup = pip(suit, isRed(suit) ? "#c8182e" : "#1a1f33");
  return <Drawing className="hokm-glyph" markup={markup} box="-11 -11 22 22" />;
}

export function Crown({ label }: { label?: string }): ReactNode {
  return <Drawing className="hokm-crown" markup={CROWN} box="-25 -21 50 38" label={label} />;
}

/** How a match ended. The daily deal is scored, and neither won nor lost. */
export function Emblem({
  won,
  isDaily,
  size,
}: {
  won: boolean;
  isDaily: boolean;
  size: number;
}): ReactNode {
  if (isDaily) return <Medallion icon="sunrise" size={size} />;
  return <Medallion icon={won ? "laurels-trophy" : "card-discard"} size={size} dim={!won} />;
}

/** Drawn here and not fetched, since the table must work with no connection. */
const GLYPHS = {
  menu: "M4 6h16M4 12h16M4 18h16",
  flag: "M5 22V3c5-3 9 3 15 0v11c-6 3-10-3-15 0",
  smile: "M12 2a10 10 0 1 0 .1 0M8 14q4 5 8 0M9 9v1M15 9v1",
};

export function Glyph({ name }: { name: keyof typeof GLYPHS }): ReactNode {
  const markup = line("currentColor", 2, GLYPHS[name]);
  return <Drawing className="hokm-glyph" markup={markup} box="0 0 24 24" />;
}

const TORANJ =
  around(16, fill("currentColor", "M0-99c16 16 15 26 11 34h-22c-4-8-5-18 11-34z")) +
  line("currentColor", 2, "M0-61a61 61 0 1 0 .1 0") +
  around(12, placed(boteh("currentColor", "#0008"), 0, -46)) +
  around(8, oval("currentColor", 0, -20, 6, 12)) +
  oval("currentColor", 0, 0, 6);

/** The medallion in the middle of a Persian carpet. */
export const Toranj = (): ReactNode => (
  <Drawing className="hokm-toranj" markup={TORANJ} box="-100 -100 200 200" />
);
