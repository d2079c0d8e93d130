import type { ReactNode } from "react";
import { Link } from "wouter";

/** A player's name, which leads to their page in the console. */
export function PlayerLink({ id, name }: { id: string; name?: string | null }): ReactNode {
  return (
    <Link href={`/staff/players/${id}`}>
      <bdi>{name ?? id}</bdi>
    </Link>
  );
}
