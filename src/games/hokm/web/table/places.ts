import type { CSSProperties } from "react";
import { teamOf, type Players, type Seat } from "../../rules/seats.ts";

const PLACES = ["bottom", "right", "top", "left"] as const;

export const placeOf = (seat: number, viewer: Seat, players: Players = 4): string =>
  PLACES[(((seat - viewer + 4) % players) * 4) / players] as string;

export const sideOf = (seat: Seat, viewer: Seat): "us" | "them" =>
  teamOf(seat) === teamOf(viewer) ? "us" : "them";

/** Passes numbers to CSS as custom properties. */
export const figures = (values: Record<string, number>): CSSProperties =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [`--${name}`, value]));
