import type { ComponentProps, ReactNode } from "react";
import { useFeature } from "../api/contexts.ts";
import { Button } from "./Button.tsx";

/** A button that begins something in a feature, and is disabled while that is switched off. */
export function FeatureButton(
  props: ComponentProps<typeof Button> & { feature: string },
): ReactNode {
  const { feature, disabled, ...rest } = props;
  const isOn = useFeature(feature);
  return <Button {...rest} disabled={!isOn || disabled} />;
}
