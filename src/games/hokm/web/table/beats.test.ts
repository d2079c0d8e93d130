import { expect, test } from "vitest";
import { seededRandom } from "guildhall/rules";
import { dealNextRound, makeMove, phaseOf, startMatch } from "../../rules/match.ts";
import { ordinaryMove } from "../../rules/ordinary-bot.ts";
import { seatToAct } from "../../rules/round.ts";
import { seatView, sightOf } from "../../rules/view.ts";
import { beatsBetween } from "./beats.ts";

function viewsOf(seed) {
  const random = seededRandom(seed);
  const matches = [startMatch(3, random)];
  for (let match = matches[0]; phaseOf(match) !== "over"; matches.push(match)) {
    const seat = seatToAct(match.round);
    match =
      phaseOf(match) === "round_over"
        ? dealNextRound(match, random)
        : makeMove(match, seat, ordinaryMove(sightOf(match.round, seat))).value;
  }
  return matches.map((match) => seatView(match, seed % 4));
}

test.each([1, 2, 3, 4])(
  "seed %i shows every full trick before it is counted, and every result",
  (seed) => {
    const views = viewsOf(seed);
    const beats = views.flatMap((view, index) => beatsBetween(views[index - 1], view));
    const results = beats
      .filter(({ scene }) => scene === "result")
      .map(({ match }) => match.roundResult);
    expect(results).toHaveLength(views.at(-1).round);

    const shown = beats
      .filter(({ scene }) => scene === "trick")
      .map(({ match }) => [match.trick.length, match.tricks[0] + match.tricks[1]]);
    expect(shown).toEqual(
      results.flatMap(({ tricks }) =>
        Array.from({ length: tricks[0] + tricks[1] }, (_, taken) => [4, taken]),
      ),
    );
    expect(beats.at(-1)).toMatchObject({ scene: "rest", match: views.at(-1) });
  },
);

test("a table that is opened in the middle of a round replays nothing", () => {
  const view = viewsOf(1)[20];
  expect(beatsBetween(undefined, view).map(({ scene }) => scene)).toEqual(["rest"]);
  expect(beatsBetween(view, { ...view }).map(({ scene }) => scene)).toEqual(["rest"]);
});
