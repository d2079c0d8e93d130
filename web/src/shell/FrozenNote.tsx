import type { ReactNode } from "react";
import { refresh, useMe, useNotice, useTranslator } from "../kit/index.ts";

export function FrozenNote(): ReactNode {
  const words = useTranslator();
  useNotice("frozen", () => refresh("GET /v1/players/{id}"));
  if (!useMe().frozen) return null;
  return (
    <p className="ribbon ribbon-offline" role="alert">
      {words.say("refusal.frozen")}
    </p>
  );
}
