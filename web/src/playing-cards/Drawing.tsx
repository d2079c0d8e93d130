import type { ReactNode } from "react";

interface DrawingProps {
  /** The app's own SVG markup, and never anything that a user wrote. */
  markup: string;
  box: string;
  className?: string;
  /** Without one it is decoration. */
  label?: string;
}

/** Inline, so that its words are set in the page's font and it needs no network. */
export function Drawing({ markup, box, className, label }: DrawingProps): ReactNode {
  const meaning = label ? { role: "img", "aria-label": label } : { "aria-hidden": true };
  return (
    <svg
      className={className}
      viewBox={box}
      dangerouslySetInnerHTML={{ __html: markup }}
      {...meaning}
    />
  );
}
