// Draws the camp. Names, icons, prices and odds all come from the content file.
import { button, el, icon } from "./dom.js";

const PERCENT = new Intl.NumberFormat("en", { style: "percent", maximumFractionDigits: 1 });

const CLOSED = { already_owned: "Yours", limit_reached: "Taken", sold_out: "Sold out" };

function lookOf({ realm, catalog }, id) {
  const item = catalog.data.find((each) => each.id === id);
  if (item)
    return { name: item.name, icon: item.look?.icon ?? "swap-bag", color: item.look?.colors[0] };
  if (id === "xp") return { name: "XP", icon: "upgrade" };
  // What is left is a currency, or a roll of a loot table.
  return realm.currencies.find((each) => each.id === id) ?? { name: "Loot", icon: "rolling-dices" };
}

export const drawBundle = (known, bundle, { lacking = {}, named = false } = {}) =>
  el(
    "span.bundle",
    {},
    Object.entries(bundle).map(([id, amount]) => {
      const { name, icon: picture, color = "var(--gold)" } = lookOf(known, id);
      const text = amount.max ? `${amount.min}–${amount.max}` : amount;
      const words = named ? `${name} ×${text}` : [text, el("span.unseen", {}, ` ${name}`)];
      return el(
        `span.${lacking[id] ? "lacking" : ""}`,
        { title: name },
        icon(picture, color),
        words,
      );
    }),
  );

function timeUntil(instant) {
  const minutes = Math.max(1, Math.ceil((Date.parse(instant) - Date.now()) / 60_000));
  if (minutes < 120) return `${minutes} min`;
  return minutes < 48 * 60
    ? `${Math.round(minutes / 60)} hours`
    : `${Math.round(minutes / 1440)} days`;
}

const panel = (title, picture, ...children) =>
  el("section.panel", { ariaLabel: title }, el("h2", {}, icon(picture), title), ...children);
const note = (text) => el("p.note", {}, text);
const bar = (value, max) => el("progress", { value, max, ariaLabel: `${value} of ${max}` });

function drawGate({ known }, { begin, rename }) {
  const { name, level, balances, refills, stats } = known.me;
  const next = refills.energy && `More energy in ${timeUntil(refills.energy.nextAt)}`;
  return el(
    "section.gate",
    {},
    icon("lantern-flame"),
    el("h1", {}, "Lantern Deep"),
    el(
      "p",
      {},
      el("button.link", { onclick: rename, title: "Change your name" }, name),
      ` · Level ${level} · Deepest floor ${stats.deepest ?? 0}`,
    ),
    button(balances.energy > 0 ? "Descend" : "Out of energy", begin, {
      disabled: !balances.energy,
    }),
    note(next ?? "A run takes one energy."),
  );
}

function drawGift({ known, claimGift }, { gain }, calendar) {
  const { id, name, days, status, claimedDays, dayEndsAt } = calendar;
  const stateOf = (at) =>
    at < claimedDays ? "claimed" : at === claimedDays && status === "ready" ? "due" : "";
  const cells = days.map((gives, at) =>
    el(`li.cell.${stateOf(at)}`, {}, el("small", {}, at + 1), drawBundle(known, gives)),
  );
  return panel(
    name,
    "calendar",
    el("ol.days", {}, cells),
    status === "ready"
      ? button("Claim today’s gift", () => gain(name, () => claimGift(id)))
      : note(`The next gift comes in ${timeUntil(dayEndsAt)}.`),
  );
}

function drawQuests({ known, claimQuest }, { gain }) {
  const rows = known.quests.data.map(({ id, name, progress, goal, status, gives }) =>
    el(
      "li.row",
      {},
      el("div", {}, name, bar(Math.min(progress, goal), goal)),
      drawBundle(known, gives),
      status === "done" && button("Claim", () => gain(name, () => claimQuest(id))),
      status === "claimed" && icon("check-mark", "var(--green)"),
    ),
  );
  return panel("Today’s quests", "scroll-unfurled", el("ul", {}, rows));
}

function drawChests({ known, openChest }, { gain }) {
  const { chest = 0 } = known.me.stock;
  const odds = known.odds.drops.map(({ gives, chance, dueIn }) =>
    el(
      "li.row",
      {},
      el(
        "div",
        {},
        drawBundle(known, gives, { named: true }),
        dueIn && note(`Certain within ${dueIn} more`),
      ),
      el("b", {}, PERCENT.format(chance)),
    ),
  );
  return panel(
    "Chests",
    "locked-chest",
    el("ul", {}, odds),
    chest > 0
      ? button(`Open a chest (${chest})`, () => gain("The chest opens", openChest))
      : note("Beat the guardian of floor 3 to bring one home."),
  );
}

function drawForge({ known, take }, { gain }) {
  const rows = known.offers.data.map((offer) => {
    const { name, description, cost, gives, lacking, status } = offer;
    const disabled = Object.keys(lacking).length > 0;
    const onclick = () => gain(name, () => take(offer));
    return el(
      "li.row",
      {},
      icon(offer.icon ?? lookOf(known, Object.keys(gives)[0]).icon, "var(--gold)"),
      el("div", {}, el("b", {}, name), note(description)),
      status === "open"
        ? button(
            [el("span.unseen", {}, `Make ${name} for `), drawBundle(known, cost, { lacking })],
            onclick,
            { disabled },
          )
        : el("span.done", {}, CLOSED[status] ?? "Locked"),
    );
  });
  return panel("Forge", "anvil", el("ul", {}, rows));
}

function drawPass({ known, claimPass }, { gain }, pass) {
  const { id, name, progress, tiers, due, endsAt } = pass;
  const reward = ({ gives, status }, track) =>
    el(`div.cell.${status}.${track}`, {}, drawBundle(known, gives));
  const columns = tiers.map(({ at, free, premium }) =>
    el(
      "li",
      {},
      el("small", {}, at),
      reward(free, "free"),
      pass.premium && reward(premium, "premium"),
    ),
  );
  const { at: next } = tiers.find(({ at }) => at > progress) ?? tiers.at(-1);
  return panel(
    name,
    "ticket",
    note(`${progress} of ${next} floors · Ends in ${timeUntil(endsAt)}`),
    bar(progress, next),
    el("ol.tiers", {}, columns),
    pass.premium?.open === false &&
      note(`${lookOf(known, pass.premium.item).name} opens the lower track.`),
    Object.keys(due).length > 0 && button("Claim rewards", () => gain(name, () => claimPass(id))),
  );
}

function drawBoard({ known }) {
  const { board, place, week, me } = known;
  const isListed = board.data.some(({ player }) => player.id === me.id);
  const places = isListed || !place.place ? board.data : [...board.data, place.place];
  const rows = places.map(({ rank, player, score }) =>
    el(
      `li.row.${player.id === me.id ? "own" : ""}`,
      {},
      el("b", {}, rank),
      el("div", { dir: "auto" }, player.name),
      drawBundle(known, { gold: score }),
    ),
  );
  const { endsAt, places: prizes } = week.period;
  return panel(
    "Best haul this week",
    "podium-winner",
    rows.length > 0 ? el("ol", {}, rows) : note("Nobody has come back yet. Be the first."),
    prizes.length > 0 &&
      el(
        "p.note",
        {},
        `In ${timeUntil(endsAt)}, the best wins `,
        drawBundle(known, prizes[0].gives),
      ),
  );
}

export function drawCamp(camp, actions) {
  const { realm, calendars, quests, passes } = camp.known;
  const held = camp.holdings();
  const purse = [...realm.currencies.map(({ id }) => id), "iron"].map((id) => [id, held[id] ?? 0]);
  return el(
    "div.camp",
    {},
    el("header.purse", {}, drawBundle(camp.known, Object.fromEntries(purse))),
    drawGate(camp, actions),
    el(
      "div.panels",
      {},
      calendars.data.map((calendar) => drawGift(camp, actions, calendar)),
      quests.data.length > 0 && drawQuests(camp, actions),
      drawChests(camp, actions),
      passes.data.map((pass) => drawPass(camp, actions, pass)),
      drawBoard(camp),
      drawForge(camp, actions),
    ),
  );
}
