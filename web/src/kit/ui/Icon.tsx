import type { CSSProperties, ReactNode } from "react";
import { tint } from "../api/contexts.ts";
import "./icon.css";

interface IconProps {
  /** Any name of the game-icons set. */
  name: string;
  /** Pixels or any CSS length. The default follows the text. */
  size?: number | string;
  color?: string;
  /** Without one it is decoration, which a screen reader skips. */
  label?: string;
  className?: string;
}

export function Icon({ name, size, color, label, className = "" }: IconProps): ReactNode {
  const image = `url("/v1/icons/${encodeURIComponent(name)}.svg")`;
  const style = { "--icon": image, width: size, height: size, color } as CSSProperties;
  const meaning = label ? { role: "img", "aria-label": label } : { "aria-hidden": true };
  return <span className={`icon ${className}`} style={style} {...meaning} />;
}

interface MedallionProps {
  icon: string;
  color?: string;
  size?: number;
  /** Cold and unlit, for what is still locked. */
  dim?: boolean;
}

/** An icon as art: struck in metal, on a lit disc. */
export function Medallion({ icon, color, size = 56, dim }: MedallionProps): ReactNode {
  return (
    <span className="medallion" data-dim={dim} style={{ ...tint(color), fontSize: size }}>
      <Icon name={icon} />
    </span>
  );
}
