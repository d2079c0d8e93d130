import { seededRandom } from "../../src/engine/index.ts";
import { DECK } from "../../src/games/saucer/blackjack/rules/hand.ts";
import { openHall } from "./hall.ts";

const REEL_DRAWS = { lemon: 0.1, cherry: 0.5, cookie: 0.7, star: 0.9, diamond: 0.99 };

/** A generator that can be told what comes next, and is seeded otherwise. */
export function riggedRandom(seed = 1) {
  const queue = [];
  const fallback = seededRandom(seed);
  const draws = (...next) => void queue.push(...next);
  return {
    random: () => queue.shift() ?? fallback(),
    draws,
    reels: (symbols) => draws(...symbols.split(" ").map((symbol) => REEL_DRAWS[symbol])),
    pocket: (number) => draws((number + 0.5) / 37),
    /** In the order of dealing: player, dealer, player, hole card, then each draw. */
    cards: (cards) => draws(...cards.split(" ").map((card) => (DECK.indexOf(card) + 0.5) / 312)),
  };
}

/** A hall with a rigged generator, and a player for each of `purses`, holding those cookies. */
export async function openCookieHall(purses, { settings, seed, open = openHall, ...options } = {}) {
  const rig = riggedRandom(seed);
  const hall = await open({ random: rig.random, content: settings && { settings }, ...options });
  const players = {};
  for (const [id, cookies] of Object.entries(purses)) {
    const player = await hall.join(id);
    if (cookies > 0) await player.grant(cookies, "cookies");
    players[id] = withCookies(player);
  }
  return { hall, rig, vault: () => hall.call("GET /v1/vault", {}), ...players };
}

export const withCookies = (player) => ({
  ...player,
  post: (path, input) => player.call(`POST /v1/players/{id}/${path}`, input),
  cookies: async () => (await player.read()).balances.cookies,
  give: (to, amount) =>
    player.call("POST /v1/players/{id}/transfers", { to, currency: "cookies", amount }),
  move: ({ id, turn }, action) =>
    player.call("POST /v1/players/{id}/blackjack/{hand}", { hand: id, turn, action }),
});

/** "ok", or the code of the refusal. Any other error is thrown on. */
export const codeOf = (call) =>
  call.then(
    () => "ok",
    (error) => (error.name === "Refusal" ? error.code : Promise.reject(error)),
  );

export const buttonOf = (screen, label) =>
  screen.buttons.flat().find((button) => button.label === label);
