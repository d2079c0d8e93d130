import { useState, type ComponentType, type ReactNode } from "react";
import { Panel } from "../index.ts";
import { PlayerField } from "./PlayerField.tsx";

interface PlayerLookupProps {
  title: string;
  icon: string;
  /** Shown once a player is picked. */
  View: ComponentType<{ player: string }>;
}

/** A section that asks for a player, and then shows something of theirs. */
export function PlayerLookup({ title, icon, View }: PlayerLookupProps): ReactNode {
  const [player, setPlayer] = useState<string | null>();
  return (
    <>
      <Panel title={title} icon={icon}>
        <PlayerField onPick={setPlayer} />
      </Panel>
      {player && <View player={player} />}
    </>
  );
}
