import type { CSSProperties } from "react";
import { teamOf, type Seat } from "../../rules/seats.ts";

const PLACES = ["bottom", "right", "top", "left"] as const;

export const placeOf = (seat: number, viewer: Seat): string =>
  PLACES[(seat - viewer + 4) % 4] as string;

export const sideOf = (seat: Seat, viewer: Seat): "us" | "them" =>
  teamOf(seat) === teamOf(viewer) ? "us" : "them";

/** Passes numbers to CSS as custom properties. */
export const figures = (values: Record<string, number>): CSSProperties =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [`--${name}`, value]));
