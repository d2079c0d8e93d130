import type { ReactNode } from "react";
import type { StaffRole } from "../../../../src/engine/index.ts";
import { Tag, useStrings } from "../index.ts";
import { strings } from "./strings.ts";

const COLORS = { moderator: "#7db8ff", admin: "#b98aff", owner: "#f2b846" };

export function RoleTag({ role }: { role: StaffRole }): ReactNode {
  return <Tag color={COLORS[role]}>{useStrings(strings).say(role)}</Tag>;
}
