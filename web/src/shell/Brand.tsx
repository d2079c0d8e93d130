import type { ReactNode } from "react";
import { useFeature, useStrings } from "../kit/index.ts";
import { strings } from "./strings.ts";

export function Brand(): ReactNode {
  return (
    <span className="brand">
      <img src="/crest.svg" alt="" width={38} height={38} />
      <span className="gilded">{useStrings(strings).say("brand")}</span>
    </span>
  );
}

export function DemoLabel(): ReactNode {
  const t = useStrings(strings);
  return (
    useFeature("demo") && (
      <p className="ribbon" role="note">
        {t.say("demo")}
      </p>
    )
  );
}
