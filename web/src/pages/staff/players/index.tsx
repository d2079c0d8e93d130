import type { ReactNode } from "react";
import { useMe } from "../../../kit/index.ts";
import { PlayerLink } from "../parts/index.ts";

export default function Players(): ReactNode {
  return <PlayerLink {...useMe()} />;
}
