// Guildhall with one more game. In the web app's chat panel, try ".bakery" and ".dunk 10 soak".
import { createGuildhall, serve } from "guildhall";
import { dunk } from "./dunk.js";

// A data folder of its own, so that a realm served from the same place stays as it is.
const hall = await createGuildhall({ data: "dunk/guildhall-data", features: [dunk] });
const server = await serve(hall, {
  port: Number(process.env.PORT ?? 4400),
  discordToken: process.env.DISCORD_TOKEN,
});
console.log(`Guildhall is open at ${server.url}`);

await new Promise((stop) => process.once("SIGINT", stop).once("SIGTERM", stop));
await server.close();
await hall.close();
