import { expect } from "vitest";

const pace = { botMs: 0, trickMs: 0, trumpMs: 0, roundMs: 0 };

/** Hokm's settings with no pause between moves. The test clock then never needs to move. */
export const QUICK = { settings: { hokm: { pace } } };

/**
 * Plays in the page as a hasty person would, tapping the carpet through every pause, until
 * `untilTurn` or the end of the match. A `meek` player throws low cards, which shortens a match.
 */
export async function playInPage(page, { untilTurn = 1e9, meek = false } = {}) {
  // With no graphics card, painting hundreds of moves takes far longer than making them.
  const curtain = await page.addStyleTag({ content: ".hokm-layout { display: none !important }" });
  await page.evaluate(
    ({ untilTurn, meek }) =>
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
          const choice = table.querySelector("[data-suit]") ?? cards.at(meek ? 0 : -1);
          if (choice) choice.click();
          else if (table.dataset.scene !== "rest") table.querySelector(".hokm-field").click();
        }, 10);
      }),
    { untilTurn, meek },
  );
  await curtain.evaluate((style) => style.remove());
}

export const handOf = (page) =>
  page
    .locator(".hokm-hand button")
    .evaluateAll((cards) => cards.map(({ dataset }) => dataset.card));

/** Names trump if asked to, and waits for the player's first turn with all 13 cards. */
export async function reachFirstTurn(page) {
  await page.waitForFunction(() => {
    (document.querySelector("[data-suit]") ?? document.querySelector(".hokm-field"))?.click();
    return document.querySelector(".hokm-hand [aria-disabled=false]");
  });
  expect(await handOf(page)).toHaveLength(13);
}
