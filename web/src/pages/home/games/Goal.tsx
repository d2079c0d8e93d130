import type { ReactNode } from "react";
import { ProgressBar } from "../../../kit/index.ts";

export function Goal(props: { label: string; value: number; max?: number }): ReactNode {
  return (
    <div className="game-goal">
      <small aria-hidden>{props.label}</small>
      <ProgressBar {...props} />
    </div>
  );
}
