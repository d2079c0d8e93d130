import type { QueryContext } from "../../engine/index.ts";

export const isOnSelf = ({ caller, player }: QueryContext): boolean =>
  caller.kind === "player" && caller.id === player;
