import type { ReactNode } from "react";

interface EyesProps {
  x: number;
  y: number;
  color: string;
  size?: number;
}

/** A scowl, centred between the two eyes. */
export function Eyes({ x, y, color, size = 1 }: EyesProps): ReactNode {
  return (
    <g transform={`translate(${x} ${y}) scale(${size})`} stroke="none">
      <path d="M-22-8l18 7c-1 12-19 13-18-7zM22-8L4-1c1 12 19 13 18-7z" fill="#160b0b" />
      <path
        className="strike-eyes"
        d="M-18-3l11 4c-2 6-11 5-11-4zM18-3L7 1c2 6 11 5 11-4z"
        fill={color}
      />
    </g>
  );
}

/** An outlined stroke, for an arm, a neck or a tentacle. */
export function Limb({ d, width, color }: { d: string; width: number; color: string }): ReactNode {
  return (
    <g fill="none">
      <path d={d} strokeWidth={width + 6} />
      <path d={d} strokeWidth={width} stroke={color} />
    </g>
  );
}

/** An open line: icing, a shine, a crack. */
export const Line = (props: { d: string; color: string; width?: number }): ReactNode => (
  <path d={props.d} fill="none" stroke={props.color} strokeWidth={props.width ?? 3} />
);

export const Crown = ({ x, y, size }: { x: number; y: number; size: number }): ReactNode => (
  <g transform={`translate(${x} ${y}) scale(${size})`} strokeWidth={3 / size}>
    <path d="M-20 0l-5-24 14 11 11-17 11 17 14-11-5 24z" fill="#f7c64b" />
    <path d="M0-15l4 5-4 5-4-5z" fill="#e5484d" stroke="none" />
  </g>
);
