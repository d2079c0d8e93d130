import { useState, type ReactNode } from "react";
import { Panel } from "../../../kit/index.ts";
import { PlayerField } from "../parts/index.ts";
import { Actions } from "./Actions.tsx";

export default function Log(): ReactNode {
  const [player, setPlayer] = useState<string>();
  return (
    <Panel className="stack">
      <PlayerField onPick={setPlayer} />
      <Actions player={player} />
    </Panel>
  );
}
