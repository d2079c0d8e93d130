import type { ReactNode } from "react";
import { Loaded, useRead } from "guildhall/web";
import { ALMANAC, GameContext, STATE } from "./game.ts";

/** Loads what `useGame` gives, for any page that shows a player's animals. */
export function GameProvider({ children }: { children: ReactNode }): ReactNode {
  const adventure = useRead(STATE, {});
  return (
    <Loaded of={useRead(ALMANAC, {})}>
      {(almanac) => (
        <Loaded of={adventure}>
          {(state) => <GameContext value={{ state, almanac }}>{children}</GameContext>}
        </Loaded>
      )}
    </Loaded>
  );
}
