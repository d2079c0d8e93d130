// The rules of a run. A run is plain JSON with its own seed, so it can be saved at any step, and a
// reload deals no new cards.
export const FLOORS = 12;
export const ROWS = 5;
export const LANES = [0, 1, 2];
/** These two are the bounds of run_finished in guildhall.yaml. */
const PURSE = 500;
const MOST_KILLS = 99;

export const BOONS = {
  rest: { name: "Campfire", icon: "campfire", text: "Heal fully." },
  tough: { name: "Stout heart", icon: "heart-plus", text: "Gain 4 health, for the whole run." },
  whet: { name: "Whetstone", icon: "sword-smithing", text: "Swords give 1 more blade." },
  fangs: { name: "Fangs", icon: "fangs", text: "A clean kill heals 1." },
  greed: { name: "Greed", icon: "coins-pile", text: "Coins are worth half as much again." },
  herbs: { name: "Herbs", icon: "herbs-bundle", text: "Potions heal 2 more." },
  ward: { name: "Ward", icon: "magic-shield", text: "Traps and ghosts hurt 2 less." },
};

const DECK = { monster: 50, coin: 12, sword: 13, potion: 8, trap: 7, ghost: 7, bomb: 3 };
const PILE = Object.entries(DECK).flatMap(([kind, count]) => Array(count).fill(kind));

/** A whole number from `least` to `most`. */
function roll(run, least, most) {
  run.seed = (Math.imul(run.seed, 1664525) + 1013904223) >>> 0;
  return least + Math.floor((run.seed / 2 ** 32) * (most - least + 1));
}

function drawCard(run) {
  const { floor } = run;
  const danger = floor + Math.floor(floor ** 2 / 18);
  const kind = PILE[roll(run, 0, PILE.length - 1)];
  const [least, most] = {
    monster: [danger, 2 * danger],
    ghost: [Math.ceil(danger / 2), 1 + danger],
    trap: [1, 2 + Math.floor(floor / 2)],
    coin: [2 + floor, 5 + 2 * floor],
    sword: [2 + Math.floor(floor / 3), 3 + Math.floor(floor * 0.7)],
    potion: [2, 4 + Math.floor(floor / 2)],
    bomb: [0, 0],
  }[kind];
  const isHidden = roll(run, 1, 8) === 1 && !run.gear.includes("lamp");
  return { kind, value: roll(run, least, most), isHidden };
}

function enterFloor(run) {
  run.floor++;
  const rows = Array.from({ length: ROWS }, () => LANES.map(() => drawCard(run)));
  const guardian = run.floor % 3 === 0 ? 3 * run.floor - 1 : 0;
  if (run.gear.includes("sword")) run.blade += 2;
  return Object.assign(run, { phase: "walking", row: -1, lane: 1, rows, guardian });
}

export function beginRun(id, seed, gear) {
  const health = gear.includes("mail") ? 18 : 12;
  const hero = { health, maxHealth: health, blade: 2, gold: 0, kills: 0, streak: 0, boons: [] };
  return enterFloor({ id, seed, gear, floor: 0, cleared: 0, ...hero });
}

export const canReach = (run, lane) =>
  LANES.includes(lane) && (Math.abs(lane - run.lane) <= 1 || run.gear.includes("boots"));

const count = (run, boon) => run.boons.filter((each) => each === boon).length;
const heal = (run, amount) => (run.health = Math.min(run.maxHealth, run.health + amount));
const earn = (run, gold) => (run.gold = Math.min(PURSE, run.gold + gold));

function hurt(run, amount) {
  if (amount <= 0) return;
  run.health = Math.max(0, run.health - amount);
  run.streak = 0;
  if (run.health === 0) run.phase = "fallen";
}

/** The blade takes the blow and wears by as much. Kills that leave no wound pay more and more. */
function fight(run, power) {
  const wound = power - run.blade;
  run.blade = Math.max(0, run.blade - power);
  hurt(run, wound);
  if (run.phase === "fallen") return;
  run.kills++;
  if (wound > 0) return;
  earn(run, 2 * ++run.streak);
  heal(run, count(run, "fangs"));
}

function explode(run) {
  for (const card of run.rows[run.row + 1] ?? []) {
    card.isHidden = false;
    if (!["monster", "ghost", "trap"].includes(card.kind)) continue;
    if (card.kind !== "trap") run.kills++;
    card.kind = "coin";
  }
  if (run.row === ROWS - 1) run.guardian = Math.ceil(run.guardian / 2);
}

const haunt = (run, value) => hurt(run, value - 2 * count(run, "ward"));
const EFFECTS = {
  monster: fight,
  ghost: haunt,
  trap: haunt,
  coin: (run, value) => earn(run, Math.floor(value * (1 + count(run, "greed") / 2))),
  sword: (run, value) => (run.blade += value + count(run, "whet")),
  potion: (run, value) => heal(run, value + 2 * count(run, "herbs")),
  bomb: explode,
};

function reachStairs(run) {
  if (run.guardian > 0) fight(run, run.guardian);
  if (run.phase === "fallen") return;
  if (run.guardian > 0) earn(run, 5 * run.floor);
  run.cleared = run.floor;
  run.phase = run.floor === FLOORS ? "escaped" : "resting";
  const left = Object.keys(BOONS);
  run.choices = LANES.flatMap(() => left.splice(roll(run, 0, left.length - 1), 1));
}

/** Moves on by one row. Past the last, every lane leads to the stairs. */
export function step(before, lane) {
  const run = structuredClone(before);
  run.row++;
  run.lane = lane;
  const card = run.rows[run.row]?.[lane];
  if (card) EFFECTS[card.kind](run, card.value);
  else reachStairs(run);
  return run;
}

export function descend(before, boon) {
  const run = structuredClone(before);
  if (boon !== "rest") run.boons.push(boon);
  if (boon === "tough") run.maxHealth += 4;
  heal(run, { rest: run.maxHealth, tough: 4 }[boon] ?? 0);
  return enterFloor(run);
}

export const goHome = (run) => ({ ...run, phase: "escaped" });

/** The data of run_finished. Whoever falls loses half their gold. */
export function resultOf({ phase, cleared, kills, gold }) {
  const escaped = phase === "escaped";
  const kept = escaped ? gold : Math.floor(gold / 2);
  return { floors: cleared, kills: Math.min(kills, MOST_KILLS), gold: kept, escaped };
}
