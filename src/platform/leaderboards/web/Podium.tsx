import type { ReactNode } from "react";
import "./leaderboards.css";

export const PAGE_SIZE = 25;
const STEPS = 3;

interface PodiumProps<Row> {
  rows: Row[];
  keyOf: (row: Row) => string;
  draw: (row: Row, onPodium: boolean) => ReactNode;
}

/** The first three on their steps, and the rest in a list. */
export function Podium<Row>({ rows, keyOf, draw }: PodiumProps<Row>): ReactNode {
  const items = (some: Row[], onPodium: boolean): ReactNode =>
    some.map((row) => <li key={keyOf(row)}>{draw(row, onPodium)}</li>);
  return (
    <>
      <ol className="podium">{items(rows.slice(0, STEPS), true)}</ol>
      <ol className="places">{items(rows.slice(STEPS), false)}</ol>
    </>
  );
}
