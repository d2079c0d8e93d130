import type { ReactNode } from "react";
import { useMe, useTranslator } from "../kit/index.ts";

export function FrozenNote(): ReactNode {
  const words = useTranslator();
  if (!useMe().frozen) return null;
  return (
    <p className="ribbon ribbon-offline" role="alert">
      {words.say("refusal.frozen")}
    </p>
  );
}
