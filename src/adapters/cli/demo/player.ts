import { Refusal, type DemoPlayer, type Operation } from "guildhall/sdk";
import { isRuling } from "../../../engine/index.ts";
import type { Guildhall } from "../../../guildhall.ts";

export const demoPlayer = (hall: Guildhall, id: string): DemoPlayer => ({
  id,
  attempt: (what: string | Operation, input: never) =>
    hall.call(what as Operation, input, { player: id }).catch((error: unknown) => {
      if (error instanceof Refusal && isRuling(error)) return undefined;
      throw error;
    }) as never,
});
