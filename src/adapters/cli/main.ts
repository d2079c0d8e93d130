import { CommanderError } from "commander";
import { ContentFileError } from "../content-file/index.ts";
import { ContentError } from "../../engine/index.ts";
import { StoreUnusable } from "../store/index.ts";
import { program } from "./program.ts";
import { UsageError } from "./settings.ts";

// A reader such as `head` may stop listening. That is no fault, and no reason to stop half way.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", ({ code, message }: NodeJS.ErrnoException) => {
    if (code === "EPIPE") return;
    if (stream === process.stdout) console.error(`guildhall: ${message}.`);
    process.exit(2);
  });
}

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else if (error instanceof ContentFileError) {
    // Each line starts with the file and the line's number, which editors turn into a link.
    console.error(error.message);
    process.exitCode = 2;
  } else if ([UsageError, StoreUnusable, ContentError].some((kind) => error instanceof kind)) {
    console.error(`guildhall: ${(error as Error).message}`);
    process.exitCode = 2;
  } else throw error;
}
