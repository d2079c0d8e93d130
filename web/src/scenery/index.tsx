import type { CSSProperties, ReactNode } from "react";
import { Icon, tint } from "../kit/index.ts";
import "./scenery.css";

const FLAME = "M30 2c3 16 19 24 19 42a19 19 0 0 1-38 0c0-8 4-13 8-18 1 5 2 7 4 9 4-10 2-22 7-33z";

export function Torch(): ReactNode {
  return (
    <span className="torch" aria-hidden>
      <svg viewBox="0 0 60 150">
        <path className="torch-flame" d={FLAME} fill="#f2622a" />
        <path className="torch-flame" d={FLAME} fill="#ffb13c" />
        <path className="torch-flame" d={FLAME} fill="#fff3c4" />
        <path d="M20 98h20v34l-10 12-10-12z" fill="#1b1d2c" stroke="#4b4256" />
        <path d="M23 74h14l-4 58h-6z" fill="#6b4022" />
        <path d="M9 52l7 6 7-5 7 5 7-5 7 5 7-6-9 25H18z" fill="#2a2330" stroke="#a8701f" />
        <path d="M16 72h28v6H16zM21 106h18v6H21z" fill="#c98b2e" />
      </svg>
    </span>
  );
}

export function Banner({ icon, color }: { icon: string; color: string }): ReactNode {
  return (
    <span className="wall-banner" style={tint(color)} aria-hidden>
      <span>
        <Icon name={icon} />
      </span>
    </span>
  );
}

/** Strides that share no factor with the spans scatter them, the same way at every render. */
const EMBERS = Array.from({ length: 14 }, (_, index): CSSProperties => ({
  left: `${(index * 37 + 5) % 100}%`,
  animationDuration: `${7 + ((index * 5) % 6)}s`,
  animationDelay: `-${(index * 7) % 11}s`,
}));

export function Embers(): ReactNode {
  return (
    <span className="embers" aria-hidden>
      {EMBERS.map((style) => (
        <i key={style.left} style={style} />
      ))}
    </span>
  );
}
