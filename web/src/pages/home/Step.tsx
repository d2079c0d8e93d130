import { createContext, use, type ReactNode } from "react";
import { Medallion, tint } from "../../kit/index.ts";
import "./step.css";

/** Away from its card, a game's step takes the card's icon and colour. */
export const GameLook = createContext<Pick<StepProps, "icon" | "color"> | undefined>(undefined);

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
export function Step(props: StepProps): ReactNode {
  const game = use(GameLook);
  const { icon = game?.icon, color = game?.color, title, text, waiting, children } = props;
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
