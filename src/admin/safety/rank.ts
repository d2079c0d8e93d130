import type { QueryContext } from "guildhall/sdk";

export const isOnSelf = ({ caller, player }: QueryContext): boolean =>
  caller.kind === "player" && caller.id === player;
