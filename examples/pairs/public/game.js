import { createClient } from "guildhall/client";
import { byId, icon, make, url } from "./dom.js";
import { complain, draw, follow, signIn } from "./hall.js";

const say = (text) => (byId("status").textContent = text);

const token = await signIn().catch((error) => {
  say(error.message);
  throw error;
});
const client = createClient({ url, token });

/** Asks the game's own server, which decides what happened and reports it. */
async function ask(path) {
  const headers = { authorization: `Bearer ${token}` };
  const response = await fetch(path, { method: "POST", headers });
  const body = await response.json();
  if (!response.ok) throw new Error(body.detail);
  return body;
}

/** The cards that are face up and not yet a pair. */
let showing = [];
let hiding;

function hideMiss() {
  clearTimeout(hiding);
  for (const card of showing.splice(0)) {
    Object.assign(card, { className: "card", ariaLabel: "Face down" });
  }
}

async function turn(card, index) {
  if (showing.length === 2) hideMiss();
  if (card.classList.contains("up") || !card.isConnected) return;
  const { face, moves, streak, cleared } = await ask(`/cards/${index}`);
  const hue = [...face].reduce((sum, letter) => sum * 7 + letter.charCodeAt(0), 0) % 360;
  card.lastChild.style = `--hue: ${hue}`;
  card.lastChild.replaceChildren(icon(face));
  Object.assign(card, { className: "card up", ariaLabel: face.replace("-", " ") });
  if (showing.push(card) === 1) return;

  if (streak === 0) hiding = setTimeout(hideMiss, 900);
  else for (const each of showing.splice(0)) each.classList.add("found");
  say(
    cleared
      ? `Cleared in ${moves} moves!`
      : `Move ${moves}${streak > 1 ? `: ${streak} in a row!` : ""}`,
  );
  byId("board").classList.toggle("cleared", cleared);
  if (streak > 0) await draw(client);
}

/** Quick clicks wait their turn, so the server hears them in order. */
let moving = Promise.resolve();
const inTurn = (move) => (moving = moving.then(move).catch(complain));

async function start() {
  const { cards } = await ask("/boards");
  showing = [];
  const dealt = Array.from({ length: cards }, (_, index) => {
    const card = make(
      "button",
      { className: "card", ariaLabel: "Face down", style: `--order: ${index}` },
      make("span", { className: "back" }),
      make("span", { className: "face" }),
    );
    card.onclick = () => inTurn(() => turn(card, index));
    return card;
  });
  byId("board").classList.remove("cleared");
  byId("board").replaceChildren(...dealt);
  say("Find the pairs. A streak pays more.");
}

byId("again").onclick = () => inTurn(start);
follow(client);
inTurn(start);
