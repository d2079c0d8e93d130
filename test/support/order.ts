import { BaseSequencer } from "vitest/node";

/** From the longest to the shortest. Any other file comes after these. */
const LONG = [
  /\/browser\/once\./,
  /\/(faults|cli|makers)[/.]/,
  /\/browser[/.]/,
  /\/(ops|discord|webhooks|http)\//,
];

const rankOf = ({ moduleId }) => [...LONG, /./].findIndex((pattern) => pattern.test(moduleId));

/** The long files go first, so that none is left running alone at the end. */
export class LongestFirst extends BaseSequencer {
  async sort(files) {
    return (await super.sort(files)).toSorted((a, b) => rankOf(a) - rankOf(b));
  }
}
