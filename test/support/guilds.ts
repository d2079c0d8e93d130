import { openHall } from "./hall.ts";

const OWN = "/v1/players/{id}/guild";

/** A player of `hall.as`, with a short way to do each thing in a guild. */
export function asGuildmate(player) {
  const send = async (route, input) => (await player.call(route, input)).result;
  const own = () => player.call(`GET ${OWN}`);
  return {
    ...player,
    own,
    guild: async () => (await own()).guild,
    coins: async () => (await player.read()).balances.coins,
    found: (name, open) => send(`POST ${OWN}`, { name, open }),
    ask: (guild) => send(`POST ${OWN}/requests`, { guild }),
    decline: (guild) => send(`DELETE ${OWN}/requests/{guild}`, { guild }),
    invite: (other) => send(`POST ${OWN}/invitations`, { player: other }),
    reject: (other) => send(`DELETE ${OWN}/invitations/{player}`, { player: other }),
    remove: (other) => send(`DELETE ${OWN}/members/{player}`, { player: other }),
    handOver: (other) => send(`PUT ${OWN}/leader`, { player: other }),
    leave: (dissolve) => send(`POST ${OWN}/departure`, { dissolve }),
    deposit: (amount) => send(`POST ${OWN}/deposits`, { amount }),
    raid: (boss) => send(`POST ${OWN}/raids`, { boss }),
    attack: () => send(`POST ${OWN}/attacks`),
    buy: (item, offer) => send("POST /v1/players/{id}/purchases", { item, ...offer }),
    equip: (item) => send("PUT /v1/players/{id}/equipped/{slot}", { slot: "banner", item }),
  };
}

/** A new player with 50,000 coins, which earn no achievement. */
export async function newcomer(hall, id, name) {
  const player = asGuildmate(await hall.join(id, name));
  await player.grant(49_000);
  return player;
}

/** A hall with the guild "Night Owls" of `size` members, p1 to pN. p1 leads it. */
export async function openGuild(size, { settings = {}, open = false, ...options } = {}) {
  const hall = await openHall({ content: { settings }, ...options });
  const ids = Array.from({ length: size }, (_, index) => `p${index + 1}`);
  const members = await Promise.all(ids.map((id) => newcomer(hall, id)));
  const [leader, ...others] = members;
  const { id } = await leader.found("Night Owls", open);
  for (const other of others) {
    if (!(await other.ask(id)).joined) await leader.invite(other.id);
  }
  return { hall, id, leader, members };
}

/** "ok", or else the code of the refusal. */
export const outcomeOf = (call) =>
  call.then(
    () => "ok",
    (error) => error.code ?? Promise.reject(error),
  );
