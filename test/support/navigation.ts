// How a test gets about the web app. Only this file knows where the navigation keeps things.

/** Goes to the page of that title, through the sheet of all pages if it has no link in sight. */
export async function goTo(page, title) {
  const named = { name: new RegExp(`^${title}`) };
  const link = page.locator(".nav").getByRole("link", named);
  await link.or(page.locator(".nav-more")).first().waitFor();
  if (await link.isVisible()) return link.click();
  await page.locator(".nav-more").click();
  await page.getByRole("dialog").getByRole("link", named).click();
}

/** Opens the chat unless it is open, and gives the box to type in. */
export async function openChat(page) {
  const button = page.locator(".chat-button");
  if ((await button.getAttribute("aria-expanded")) === "false") await button.click();
  const box = page.locator(".chat-composer").getByRole("combobox");
  await box.waitFor();
  return box;
}

/** Opens a section of the staff console, from another of its sections. */
export async function openSection(page, group, title) {
  await page.locator(".staff-groups").getByRole("link", { name: group }).click();
  await page.getByRole("tab", { name: title }).click();
}
