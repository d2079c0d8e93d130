import { expect } from "vitest";
import { serversOf } from "../../src/adapters/cli/discord.ts";
import { bindingsOf } from "../../src/adapters/discord/index.ts";
import { browserTest, expectAccessible, expectNoSidewaysScroll } from "../support/browser.ts";
import { expectText, openAsGuest, openPage, PHONE } from "../support/browser.ts";
import { openServer } from "../support/hall.ts";
import { openDiscordOAuth, openIssuer } from "../support/sign-in-providers.ts";

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

browserTest("a member signs in with Discord, picks a server, and is the bot's player", async () => {
  const discord = await openDiscordOAuth();
  const discordServers = () => bindingsOf(server.engine);
  const server = await openServer({ server: { ...discord.options, discordServers } });
  const [owls, larks] = ["700000000000000001", "700000000000000002"];
  for (const id of [owls, larks]) await serversOf(server.engine).bindingOf(id);
  const user = { id: "900000000000000001", username: "sara" };
  await (await server.join(`discord:${user.id}`, "Sara", `discord-${larks}`)).grant(234);

  const page = await openPage(server, { standIns: [discord], viewport: PHONE });
  await press(page, "Sign in with Discord");
  await expectText(page.getByRole("alert"), "cancelled");

  discord.user = user;
  discord.servers = [
    { id: owls, name: "Owls" },
    { id: larks, name: "Larks" },
    { id: "700000000000000003", name: "Has no bot" },
  ];
  await press(page, "Try again");
  await expect
    .poll(() => page.locator(".sign-in-servers button").allInnerTexts().catch(String))
    .toEqual(["Owls", "Larks"]);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await press(page, "Larks");
  await page.waitForURL(`${server.url}/?realm=discord-${larks}`);
  await expectText(page.locator(".purses"), "1,234");
});

browserTest("a guest links an issuer's account, and signs in with it after leaving", async () => {
  const issuer = await openIssuer();
  const options = { oidcProviders: { keycloak: issuer.options } };
  const server = await openServer({ clock: Date, server: options });
  await issuer.start(server.url);
  const { page, player } = await openAsGuest(server, { path: "/settings", standIns: [issuer] });
  await player.grant(234);

  await press(page, "Link Keycloak");
  await press(page, "Link this account");
  await page.getByRole("listitem").getByText("ann_plays").waitFor();
  await page.getByText("Your progress is safe").waitFor();
  await player.call("POST /v1/players/{id}/identities", { device: "linked from somewhere else" });
  await expect.poll(() => page.locator(".settings-identity").count()).toBe(2);
  await press(page, "Sign out");
  await press(page, "Sign in with Keycloak");
  await expectText(page.locator(".purses"), "1,234");
  await page.waitForURL(`${server.url}/settings`);
});
