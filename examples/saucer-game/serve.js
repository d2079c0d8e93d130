// Guildhall with one more game. In the web app's chat panel, try ".bakery" and ".dunk 10 soak".
import { createGuildhall, serve } from "guildhall";
import { dunk } from "./dunk.js";

const hall = await createGuildhall({ features: [dunk] });
const server = await serve(hall, {
  port: Number(process.env.PORT ?? 4400),
  discordToken: process.env.DISCORD_TOKEN,
});
console.log(`Guildhall is open at ${server.url}`);

await new Promise((stop) => process.once("SIGINT", stop).once("SIGTERM", stop));
await server.close();
await hall.close();
