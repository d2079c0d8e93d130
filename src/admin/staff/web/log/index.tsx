import { useState, type ReactNode } from "react";
import { Panel, PlayerField } from "guildhall/web";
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
