import { defineFeature as defineChatFeature, type ChatFeature } from "../chat/index.ts";
import type { Operation, Strings } from "../engine/index.ts";
import type { DemoScript } from "./demo.ts";
import type { Habit, SimulationContext } from "./simulation.ts";

/** All that a feature can declare. */
export interface FeatureDefinition extends ChatFeature {
  /** How players use it in `guildhall simulate`. It is called once for each run. */
  readonly simulate?: (simulation: SimulationContext) => Habit;
  /** Its part in `guildhall demo`. */
  readonly demo?: DemoScript;
}

/** Only English is required. */
type FeatureStrings = Pick<Strings, "en"> & Partial<Strings>;

/** Keeps the exact types of the operations, from which the client's types are made. */
export const defineFeature = <const Operations extends readonly Operation[] = []>(
  feature: Omit<FeatureDefinition, "strings"> & {
    strings?: FeatureStrings;
    operations?: Operations;
  },
): Omit<FeatureDefinition, "operations"> & { operations?: Operations } =>
  defineChatFeature<Operations>({
    ...feature,
    strings: feature.strings && { fa: {}, ...feature.strings },
  });
