import type { ReactNode } from "react";
import { Link } from "wouter";
import { Tag, useStrings } from "../index.ts";
import { strings } from "./strings.ts";

interface PlayerLinkProps {
  id: string;
  name?: string | null;
  frozen?: boolean;
}

/** A player's name, which leads to their page in the console. */
export function PlayerLink({ id, name, frozen }: PlayerLinkProps): ReactNode {
  const t = useStrings(strings);
  const link = (
    <Link href={`/staff/players/${id}`}>
      <bdi>{name ?? id}</bdi>
    </Link>
  );
  if (!frozen) return link;
  return (
    <span>
      {link} <Tag color="#7db8ff">{t.say("frozen")}</Tag>
    </span>
  );
}
