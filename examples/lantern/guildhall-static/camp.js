// What the camp knows and can do. All of it is Guildhall's: this file holds no rule and no price.
import { newKey } from "guildhall/client";

const ME = "/v1/players/{id}";

const READS = {
  realm: ["GET /v1/realm"],
  catalog: ["GET /v1/catalog"],
  me: [`GET ${ME}`],
  offers: [`GET ${ME}/offers`],
  odds: [`GET ${ME}/loot/{table}`, { table: "chest_drops" }],
  calendars: [`GET ${ME}/calendars`],
  passes: [`GET ${ME}/passes`],
  quests: [`GET ${ME}/quests`],
  board: ["GET /v1/leaderboards/{board}", { board: "weekly", limit: 5 }],
  place: [`GET ${ME}/leaderboards/{board}`, { board: "weekly" }],
  week: ["GET /v1/leaderboards/{board}/period", { board: "weekly" }],
};

/** No answer, or a proxy's in its place. The request may have counted all the same. */
const isUnanswered = ({ status }) => [0, 502, 503, 504].includes(status);

/** `askToRetry` waits until the player wants an unanswered request sent again. */
export async function openCamp(player, { askToRetry }) {
  const known = {};
  const read = async (name) => (known[name] = await player.call(READS[name][0], READS[name][1]));
  const refresh = (...names) => Promise.all(names.map(read));
  const holdings = () => ({ ...known.me.balances, ...known.me.stock });
  const refreshAll = () => refresh(...Object.keys(READS));
  await refreshAll();

  const untilAnswered = (request) =>
    request().catch(async (error) => {
      if (!isUnanswered(error)) throw error;
      await askToRetry();
      return untilAnswered(request);
    });

  /** Sends a command, reads again what it changes, and gives what it gained. */
  async function act(route, input, ...changed) {
    // Every try has the same key, so a lost reply never charges twice.
    const key = newKey();
    const { result } = await untilAnswered(() => player.call(route, input, { key }));
    await untilAnswered(() => refresh("me", "offers", ...changed));
    return result?.gained;
  }

  async function report(run, data) {
    const before = holdings();
    // Under the run's id as its key, a run counts once, however many devices send it.
    const event = { type: "run_finished", data };
    await untilAnswered(() => player.call(`POST ${ME}/events`, event, { key: run.id }));
    await untilAnswered(() => refresh("me", "offers", "passes", "quests", "board", "place"));
    const changes = Object.entries(holdings()).map(([id, now]) => [id, now - (before[id] ?? 0)]);
    return Object.fromEntries(changes.filter(([, change]) => change > 0));
  }

  return {
    known,
    holdings,
    refreshAll,
    report,
    openChest: () => act(`POST ${ME}/items/{item}/uses`, { item: "chest" }, "odds"),
    take: ({ id, quote }) => act(`POST ${ME}/offers/{offer}`, { offer: id, quote }, "passes"),
    claimGift: (calendar) =>
      act(`POST ${ME}/calendars/{calendar}/claims`, { calendar }, "calendars"),
    claimPass: (pass) => act(`POST ${ME}/passes/{pass}/claims`, { pass }, "passes"),
    claimQuest: (quest) => act(`POST ${ME}/quests/{quest}/claims`, { quest }, "quests"),
    rename: (name) => act(`PUT ${ME}`, { name }, "board", "place"),
  };
}
