import { expect } from "vitest";

const pace = { botMs: 0, trickMs: 0, trumpMs: 0, roundMs: 0 };

/** Hokm's settings with no pause between moves. The test clock then never needs to move. */
export const QUICK = { settings: { hokm: { pace } } };

/** The buttons on the carpet that name trump, discard the raised cards, and keep a drawn card. */
const PROMPTS = "[data-suit], [data-discard]:enabled, [data-keep=true]";

/**
 * Plays in the page as a hasty person would, tapping the carpet through every pause, until
 * `untilTurn` or the end of the match. A `meek` player throws low cards, which shortens a match.
 */
export async function playInPage(page, { untilTurn = 1e9, meek = false } = {}) {
  // With no graphics card, painting hundreds of moves takes far longer than making them.
  const curtain = await page.addStyleTag({ content: ".hokm-layout { display: none !important }" });
  await page.evaluate(
    ({ untilTurn, meek, prompts }) =>
      new Promise((done) => {
        const heightOf = ({ dataset }) => "23456789TJQKA".indexOf(dataset.card[0]);
        const timer = setInterval(() => {
          const table = document.querySelector(".hokm-table");
          if (!table) return;
          if (table.querySelector("dialog") || Number(table.dataset.turn) >= untilTurn) {
            return done(clearInterval(timer));
          }
          const cards = [...table.querySelectorAll(".hokm-hand [aria-disabled=false]")];
          cards.sort((a, b) => heightOf(a) - heightOf(b));
          const unraised = cards.filter(({ ariaPressed }) => !ariaPressed);
          const choice = table.querySelector(prompts) ?? unraised.at(meek ? 0 : -1);
          if (choice) choice.click();
          else if (table.dataset.scene !== "rest") table.querySelector(".hokm-field").click();
        }, 10);
      }),
    { untilTurn, meek, prompts: PROMPTS },
  );
  await curtain.evaluate((style) => style.remove());
}

export const handOf = (page) =>
  page
    .locator(".hokm-hand button")
    .evaluateAll((cards) => cards.map(({ dataset }) => dataset.card));

/** Names trump, discards and draws if asked to, and waits for the player's first turn with all 13 cards. */
export async function reachFirstTurn(page) {
  await page.waitForFunction((prompts) => {
    const find = (selector) => document.querySelector(selector);
    const card = find(".hokm-hand [aria-disabled=false]:not([aria-pressed])");
    const isDiscarding = find("[data-discard]");
    (find(prompts) ?? (isDiscarding ? card : find(".hokm-field")))?.click();
    return card && !isDiscarding;
  }, PROMPTS);
  expect(await handOf(page)).toHaveLength(13);
}
