import type { ReactNode } from "react";
import { Medallion, tint } from "../../kit/index.ts";
import "./step.css";

interface StepProps {
  icon?: string;
  color?: string;
  title: string;
  text: ReactNode;
  /** It cannot be done just now. The first step that can is lit. */
  waiting?: boolean;
  /** Its button. */
  children: ReactNode;
}

/** One thing to do next, in a list of the class `steps`. */
export function Step({ icon, color, title, text, waiting, children }: StepProps): ReactNode {
  return (
    <li className="step" data-ready={!waiting} style={tint(color)}>
      {icon && <Medallion icon={icon} color={color} size={52} dim={waiting} />}
      <div className="step-words">
        <h3>{title}</h3>
        <p className="dim">{text}</p>
      </div>
      {children}
    </li>
  );
}
