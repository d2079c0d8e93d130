import type { ReactNode } from "react";

/** A row of firs across the scene. The heights follow a sine, so that it never changes. */
function firs(count: number, ground: number, height: number): string {
  const step = 800 / count;
  const trees = Array.from({ length: count + 1 }, (_, index) => {
    const tall = height * (0.75 + 0.3 * Math.sin(index * 12.9 + count));
    const [w, h] = [tall / 9, tall / 3];
    const left = `l${-2 * w} ${h}h${w}l${-2 * w} ${h}h${w}l${-2 * w} ${h}`;
    const right = `l${-2 * w} ${-h}h${w}l${-2 * w} ${-h}h${w}z`;
    return `M${index * step} ${ground - tall}${left}h${8 * w}${right}`;
  });
  return `${trees.join("")}M0 ${ground - 1}h800V400H0z`;
}

const LIGHTS = Array.from({ length: 26 }, (_, index) => ({
  x: (index * 197) % 800,
  y: (index * index * 37) % 170,
}));

export function Forest(): ReactNode {
  return (
    <svg
      className="adventure-scenery"
      viewBox="0 0 800 400"
      preserveAspectRatio="xMidYMax slice"
      aria-hidden
    >
      {LIGHTS.map(({ x, y }, index) => (
        <circle key={index} cx={x} cy={y} r={1 + (index % 3) / 3} fill="#fff9" />
      ))}
      <circle cx="650" cy="115" r="52" fill="#ffeebb14" />
      <circle cx="650" cy="115" r="30" fill="#ffeebb" />
      <path d="M0 230 110 130l90 70 120-95 150 120 130-85 200 100V400H0z" fill="#25406b" />
      <path d={firs(23, 275, 95)} fill="#1a4257" />
      <path d={firs(13, 320, 135)} fill="#113340" />
      <path d="M0 330q400-50 800 0V400H0z" fill="#0b2428" />
      {LIGHTS.slice(0, 12).map(({ x, y }, index) => (
        <circle
          key={index}
          className="adventure-firefly"
          style={{ animationDelay: `${-index * 0.7}s` }}
          cx={(x * 3 + 90) % 800}
          cy={200 + y}
          r="2.5"
        />
      ))}
    </svg>
  );
}
