import { BaseSequencer } from "vitest/node";

const startsPrograms = ({ moduleId }) => /\/(browser|cli|faults|makers)[/.]/.test(moduleId);

/** The long files go first, so that none is left running alone at the end. */
export class LongestFirst extends BaseSequencer {
  async sort(files) {
    return (await super.sort(files)).toSorted((a, b) => startsPrograms(b) - startsPrograms(a));
  }
}
