// What `check` proves about an economy before it ships. docs/makers/game-economy.md states each proof.
import type { Content, ContentProblem } from "../engine/index.ts";
import { findLeaks } from "./leaks.ts";
import { findLoops } from "./loops.ts";
import { findOutOfReach } from "./reach.ts";
import { stepsOf } from "./steps.ts";
import { sayLoop } from "./wording.ts";

export { boundCheating, type Cheating } from "./cheating/bounds.ts";
export { sayCheating } from "./cheating/wording.ts";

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

/** Each loop, and each leak to a game of chance, in words. */
async function faultsOf(content: Content): Promise<string[]> {
  const steps = stepsOf(content);
  const leaks = findLeaks(content, steps).filter(({ isMistake }) => isMistake);
  return [
    ...(await findLoops(content, steps)).map(sayLoop),
    ...leaks.map(({ message }) => message),
  ];
}

/** A money loop or a leak from real money that a change of content brings, if it brings one. */
export async function findNewFault(before: Content, after: Content): Promise<string | undefined> {
  const faults = await faultsOf(after);
  const known = faults.length > 0 ? await faultsOf(before) : [];
  return faults.find((fault) => !known.includes(fault));
}
