// The game's own server. It alone holds the key, and that key can only report events.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { createClient, GuildhallError } from "guildhall/client";
import { canTurn, deal, turn } from "./board.js";

const { GUILDHALL_URL: url = "http://127.0.0.1:4400", GAME_KEY, GAME_PORT = 4500 } = process.env;
if (!GAME_KEY) {
  console.error("Set GAME_KEY to the key from: npx guildhall keys create pairs --scopes events");
  process.exit(2);
}

const FILES = new Map([
  ["/", ["index.html", "text/html"]],
  ["/style.css", ["style.css", "text/css"]],
  ...["game", "hall", "dom"].map((name) => [`/${name}.js`, [`${name}.js`, "text/javascript"]]),
]);

const reporter = createClient({ url, token: GAME_KEY });
/** By player id. A game in progress is all that a restart loses. */
const boards = new Map();

/** Guildhall says whose token it is, so the page cannot claim to be someone else. */
async function playerOf({ headers }) {
  const token = headers.authorization?.replace("Bearer ", "");
  return (await createClient({ url, token }).call("GET /v1/players/{id}", {})).id;
}

function startBoard(player) {
  const board = deal();
  boards.set(player, board);
  return [200, { cards: board.faces.length }];
}

async function turnCard(player, card) {
  const before = boards.get(player);
  if (!before || !canTurn(before, card)) return [409, { detail: "That card cannot be turned." }];
  const { board, events } = turn(before, card);
  boards.set(player, board);
  // The client retries under one idempotency key, so a lost reply never pays twice.
  if (events.length > 0) {
    await reporter.call("POST /v1/events", { events: events.map((each) => ({ ...each, player })) });
  }
  const { faces, found, moves, streak } = board;
  return [200, { face: faces[card], moves, streak, cleared: found.length === faces.length }];
}

async function play(request) {
  const card = /^\/cards\/(\d+)$/.exec(request.url)?.[1];
  if (request.method === "POST" && card) return turnCard(await playerOf(request), Number(card));
  if (request.method === "POST" && request.url === "/boards") {
    return startBoard(await playerOf(request));
  }
  return [404, { detail: "Nothing is here." }];
}

function explain(error) {
  if (error instanceof GuildhallError) return [error.status || 502, { detail: error.message }];
  console.error(error);
  return [500, { detail: "The game's server failed." }];
}

const server = createServer(async (request, response) => {
  const [name, type] = FILES.get(request.url.split("?")[0]) ?? [];
  if (name) {
    const text = await readFile(new URL(`public/${name}`, import.meta.url), "utf8");
    response.writeHead(200, { "content-type": `${type}; charset=utf-8` });
    return response.end(text.replaceAll("%GUILDHALL_URL%", url));
  }
  const [status, body] = await play(request).catch(explain);
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
});
server.listen(Number(GAME_PORT), "127.0.0.1", () => {
  console.log(`Tide Pool is open at http://127.0.0.1:${server.address().port}`);
});
