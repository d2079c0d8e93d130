// All that the page asks of Guildhall, with the player's own token.
import { createClient } from "guildhall/client";
import { byId, icon, iconUrl, make, toast, url } from "./dom.js";

/** Returns the token of this browser's player, who is a new guest the first time. */
export async function signIn() {
  const saved = localStorage.getItem("token") ?? undefined;
  try {
    if (saved) await createClient({ url, token: saved }).call("GET /v1/players/{id}", {});
    if (saved) return saved;
  } catch (error) {
    if (error.status !== 401) throw error;
  }
  const { token } = await createClient({ url }).call("POST /v1/auth/guest", {});
  localStorage.setItem("token", token);
  return token;
}

const backStyle = ({ look }) =>
  `--back: linear-gradient(150deg, ${look.colors}); --mark: ${iconUrl(look.icon)}`;

function drawShop(client, me, items) {
  const worn = items.find(({ id }) => id === me.equipped.back) ?? items.find((it) => it.default);
  byId("board").style = backStyle(worn);
  const buttons = items.map((item) => {
    const isOwned = item.default || me.items.includes(item.id);
    async function choose() {
      if (!isOwned) await client.call("POST /v1/players/{id}/purchases", { item: item.id });
      await client.call("PUT /v1/players/{id}/equipped/{slot}", { slot: "back", item: item.id });
      await draw(client);
    }
    const note = item === worn ? "In use" : isOwned ? "Use" : `${item.prices[0]?.amount} pearls`;
    return make(
      "button",
      { ariaPressed: item === worn, onclick: () => choose().catch(complain) },
      make("span", { className: "back", style: backStyle(item) }),
      item.name,
      make("small", {}, note),
    );
  });
  byId("shop").replaceChildren(...buttons);
}

const achievementRow = ({ name, description, icon: picture, fraction, reward, unlockedAt }) =>
  make(
    "li",
    { className: unlockedAt ? "won" : "" },
    icon(picture),
    make("span", {}, description ?? name, make("progress", { value: fraction, ariaLabel: name })),
    make("b", {}, unlockedAt ? "✓" : `+${reward.pearls}`),
  );

const rankRow = ({ rank, player, score }, me) =>
  make(
    "li",
    { className: player.id === me.id ? "won" : "" },
    make("span", {}, `${rank}. ${player.name}`),
    make("b", {}, score),
  );

export const complain = (error) => toast(error.message);

export async function draw(client) {
  const [me, catalog, achievements, ranks] = await Promise.all([
    client.call("GET /v1/players/{id}", {}),
    client.call("GET /v1/catalog", { slot: "back" }),
    client.call("GET /v1/players/{id}/achievements", {}),
    client.call("GET /v1/leaderboards/{board}", { board: "sharpest", limit: 5 }),
  ]);
  byId("pearls").textContent = me.balances.pearls;
  drawShop(client, me, catalog.data);
  byId("achievements").replaceChildren(...achievements.data.map(achievementRow));
  byId("ranks").replaceChildren(...ranks.data.map((place) => rankRow(place, me)));
}

/** Keeps the purse live, and cheers whoever unlocks something. */
export function follow(client) {
  client.listen({
    // Notices are not replayed, so every connection starts from a fresh picture.
    onStatus: (status) => status === "ready" && draw(client).catch(complain),
    onNotice({ type, data }) {
      if (type === "balances") byId("pearls").textContent = data.pearls;
      if (type !== "achievement_unlocked") return;
      for (const { name, icon: picture, subject } of data.unlocks) {
        toast(icon(picture), `${subject.name} unlocked “${name.en}”`);
      }
      draw(client).catch(complain);
    },
  });
}
