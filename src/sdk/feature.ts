import { defineFeature as defineChatFeature, type ChatFeature } from "../chat/index.ts";
import type { Operation } from "../engine/index.ts";
import type { DemoScript } from "./demo.ts";
import type { Habit, SimulationContext } from "./simulation.ts";

/** All that a feature can declare. */
export interface FeatureDefinition extends ChatFeature {
  /** How players use it in `guildhall simulate`. It is called once for each run. */
  readonly simulate?: (simulation: SimulationContext) => Habit;
  /** Its part in `guildhall demo`. */
  readonly demo?: DemoScript;
}

/** Keeps the exact types of the operations, from which the client's types are made. */
export const defineFeature: <const Operations extends readonly Operation[] = []>(
  feature: FeatureDefinition & { operations?: Operations },
) => Omit<FeatureDefinition, "operations"> & { operations?: Operations } = defineChatFeature;
