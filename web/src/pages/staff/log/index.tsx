import { useState, type ReactNode } from "react";
import { Panel } from "../../../kit/index.ts";
import { PlayerField } from "../parts/index.ts";
import { Actions } from "./Actions.tsx";

export default function Log(): ReactNode {
  const [player, setPlayer] = useState<string | null>();
  return (
    <Panel className="stack">
      <PlayerField onPick={setPlayer} />
      {player !== null && <Actions player={player} />}
    </Panel>
  );
}
