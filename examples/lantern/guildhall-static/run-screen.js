// Draws a run. It knows nothing of Guildhall.
import { button, el, icon } from "./dom.js";
import { BOONS, canReach, descend, FLOORS, goHome, resultOf, ROWS, step } from "./dungeon.js";

const MONSTERS = ["rat", "bat", "goblin-head", "spider-face", "skeleton", "orc-head", "troll"];
const GUARDIANS = ["ogre", "minotaur", "hydra", "spiked-dragon-head"];
const ICONS = {
  ghost: "ghost",
  trap: "wolf-trap",
  coin: "two-coins",
  sword: "broadsword",
  potion: "heart-bottle",
  bomb: "unlit-bomb",
};
const METERS = { health: "hearts", blade: "broadsword", gold: "two-coins" };
const TIPS = [
  "Step to a glowing card. Plan the whole way up.",
  "Your blade takes a monster’s blow first, and wears down.",
  "A guardian waits on every third floor. Save some blade.",
  "Ghosts and traps pass through your blade.",
  "A bomb turns the next row’s dangers into coins.",
  "Kills without a wound pay more and more.",
];

const signed = (number) => (number > 0 ? `+${number}` : `−${-number}`);

const changes = (before, after) =>
  Object.keys(METERS)
    .map((meter) => [meter, after[meter] - before[meter]])
    .filter(([, change]) => change !== 0);

const drawChanges = (before, after) =>
  changes(before, after).map(([meter, change]) =>
    el(`span.${meter}`, {}, signed(change), icon(METERS[meter])),
  );

function drawCard(run, row, lane, { kind, value, isHidden, picture }, play) {
  const isOpen = run.phase === "walking" && row === run.row + 1 && canReach(run, lane);
  const after = isOpen && !isHidden ? step(run, lane) : run;
  picture ??= ICONS[kind] ?? MONSTERS[Math.min(Math.floor(value / 2), MONSTERS.length - 1)];
  const states = [row <= run.row && "passed", after.health === 0 && isOpen && "deadly"];
  return el(
    `button.card.${isHidden ? "hidden" : kind}.${states.filter(Boolean).join(".")}`,
    {
      disabled: !isOpen,
      ariaLabel: isHidden ? "hidden card" : `${kind} ${value || ""}`,
      style: `grid-row: ${ROWS + 1 - row}; grid-column: ${row === ROWS ? "1 / -1" : lane + 1}`,
      onclick: () => play(step(run, lane)),
    },
    icon(isHidden ? "help" : picture),
    !isHidden && value > 0 && el("b", {}, value),
    el("small", {}, drawChanges(run, after)),
  );
}

function drawFloor(run, before, play) {
  const exit = run.guardian
    ? { kind: "guardian", value: run.guardian, picture: GUARDIANS[run.floor / 3 - 1] }
    : { kind: "stairs", picture: "stairs" };
  const cards = run.rows.flatMap((cards, row) =>
    cards.map((card, lane) => drawCard(run, row, lane, card, play)),
  );
  const isSameFloor = before?.id === run.id && before.floor === run.floor;
  const from = isSameFloor ? before : run;
  const hero = el(
    `div.hero.${run.health < from.health ? "hurt" : ""}`,
    {
      style: `grid-area: ${ROWS + 1 - run.row} / ${run.lane + 1};
        --across: ${from.lane - run.lane}; --down: ${run.row - from.row}`,
    },
    icon("hooded-figure"),
    el("small", {}, drawChanges(from, run)),
  );
  const all = [...cards, drawCard(run, ROWS, run.lane, exit, play), hero];
  return el(`div.floor.${isSameFloor ? "" : "fresh"}`, { inert: run.phase !== "walking" }, all);
}

function drawStairs(run, play) {
  const boons = run.choices.map((id) => {
    const { name, text, icon: picture } = BOONS[id];
    const onclick = () => play(descend(run, id));
    return el("button.boon", { onclick }, icon(picture), el("b", {}, name), el("span", {}, text));
  });
  return [
    el("h2", {}, `Floor ${run.floor} cleared`),
    el("p", {}, "Take a boon and go deeper. If you fall, you lose half your gold."),
    ...boons,
    button(`Go home with ${run.gold} gold`, () => play(goHome(run))),
  ];
}

function drawEnd(run, finish) {
  const { floors, kills, gold, escaped } = resultOf(run);
  const title = floors === FLOORS ? "The dragon is slain!" : escaped ? "Home safe" : "You fell";
  return [
    icon(escaped ? "campfire" : "tombstone"),
    el("h2", {}, title),
    el("p", {}, `Floors: ${floors} · Kills: ${kills} · Gold kept: ${gold}`),
    button("Back to camp", finish),
  ];
}

/** `before` is the run as it was last drawn, so that the hero can be seen to move. */
export function drawRun(run, before, { play, finish }) {
  const meter = (name, text) => el(`span.${name}`, { title: name }, icon(METERS[name]), text);
  const sheet = run.phase === "resting" ? drawStairs(run, play) : drawEnd(run, finish);
  return el(
    "section.run",
    { style: `--hue: ${250 + 11 * run.floor}` },
    el(
      "header",
      {},
      el("h1", {}, `Floor ${run.floor}`),
      meter("health", `${run.health}/${run.maxHealth}`),
      meter("blade", run.blade),
      meter("gold", run.gold),
    ),
    drawFloor(run, before, play),
    el(
      "p.tip",
      {},
      run.boons.map((id) => icon(BOONS[id].icon, "var(--gold)")),
      run.streak > 1 ? `${run.streak} clean kills in a row!` : TIPS[(run.floor - 1) % TIPS.length],
    ),
    run.phase !== "walking" && el("div.sheet", {}, sheet),
  );
}

/** The arrow keys step left, ahead and right. */
export function stepByKey(run, key) {
  const across = { ArrowLeft: -1, ArrowUp: 0, ArrowRight: 1 }[key];
  const isAllowed = run?.phase === "walking" && canReach(run, run.lane + across);
  return isAllowed ? step(run, run.lane + across) : undefined;
}
