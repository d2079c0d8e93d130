// What `check` proves about an economy before it ships. docs/game-economy.md states each proof.
import type { Content, ContentProblem } from "../engine/index.ts";
import { findLeaks } from "./leaks.ts";
import { findLoops } from "./loops.ts";
import { findOutOfReach } from "./reach.ts";
import { stepsOf } from "./steps.ts";
import { sayLoop } from "./wording.ts";

/** What the first release would have started is only a warning, so that such a file still starts. */
export async function prove(
  content: Content,
): Promise<{ mistakes: ContentProblem[]; warnings: ContentProblem[] }> {
  const steps = stepsOf(content);
  const loops = (await findLoops(content, steps)).map((loop) => {
    const taken = [...loop.times.keys()];
    const { path = [] } = taken.find(({ name }) => name) ?? taken[0] ?? {};
    return { path, message: sayLoop(loop), isMistake: taken.some(({ isNew }) => isNew) };
  });
  const found = [...loops, ...findLeaks(content, steps)];
  return {
    mistakes: found.filter(({ isMistake }) => isMistake),
    warnings: [...found.filter(({ isMistake }) => !isMistake), ...findOutOfReach(content)],
  };
}
