import type { ComponentProps, ReactNode } from "react";

/** A checkbox with its words. In a form, its value is empty unless it is ticked. */
export function Tick({ children, ...input }: ComponentProps<"input">): ReactNode {
  return (
    <label className="staff-tick">
      <input type="checkbox" {...input} />
      <span>{children}</span>
    </label>
  );
}
