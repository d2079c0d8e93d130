import { pino, stdTimeFunctions } from "pino";
import { printable } from "../printable.ts";
import { Repeats } from "./repeats.ts";
import { concealer } from "./secrets.ts";

const MESSAGE_LIMIT = 2000;
const CAUSE_LIMIT = 5;

type Level = "info" | "warn" | "error" | "fatal";

interface Entry {
  msg: string;
  /** The name of the error's class, and its own code if it has one. */
  type?: string;
  code?: string;
  stack?: string[];
  /** How often it came again since it was last written. */
  repeats?: number;
}

export interface LogOptions {
  /** Left out, a terminal gets text and anything else JSON. */
  format?: "json" | "text";
  secrets?: readonly string[];
  to?: { write(line: string): unknown; isTTY?: boolean };
}

export interface Log {
  info: (message: string) => void;
  warn: (message: string) => void;
  error: (error: unknown) => void;
  /** For the error that ends the process. */
  fatal: (error: unknown) => void;
  /** Writes the counts of repeats that are still held back. */
  flush: () => void;
}

function messagesOf(error: unknown, depth = 0): string[] {
  if (!(error instanceof Error)) return [String(error)];
  // A connection that failed on several addresses has no message of its own.
  const cause: unknown = error instanceof AggregateError ? error.errors[0] : error.cause;
  const deeper = cause === undefined || depth === CAUSE_LIMIT ? [] : messagesOf(cause, depth + 1);
  return [error.message, ...deeper.filter((text) => !error.message.includes(text))].filter(Boolean);
}

/** Field by field: libraries hang requests, with their credentials and bodies, on their errors. */
function entryOf(error: unknown): Entry {
  const msg = messagesOf(error).join(": ");
  if (!(error instanceof Error)) return { msg };
  const { name, message, code, stack = "" } = error as NodeJS.ErrnoException;
  // The stack starts with the message, in which a user's text could pass for a frame.
  const frames = stack.replace(message, "").match(/(?<=^ {4})at .*/gm) ?? [];
  return { msg, type: name, code: code?.toString(), stack: frames };
}

function asText(line: string): string {
  const entry = JSON.parse(line) as Entry & { time: string; level: Level };
  const { time, level, msg, type, stack = [], repeats } = entry;
  const said = `${type ? `${type}: ` : ""}${msg}${repeats ? ` (and ${repeats} more)` : ""}`;
  const head = `${time.slice(0, 19)}Z ${level.toUpperCase().padEnd(5)} ${said}`;
  return [head, ...stack.map((frame) => `    ${frame}`)].map(printable).join("\n");
}

/** The server's log, on standard error. */
export function openLog({ format, secrets = [], to = process.stderr }: LogOptions = {}): Log {
  const isText = format ? format === "text" : to.isTTY;
  const conceal = concealer(secrets);
  const logger = pino(
    {
      base: { pid: process.pid },
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
    },
    { write: (line) => void to.write(`${isText ? asText(line) : printable(line.trimEnd())}\n`) },
  );

  function write(level: Level, { msg, stack, ...rest }: Entry): void {
    const safe = conceal(msg).slice(0, MESSAGE_LIMIT);
    logger[level]({ msg: safe, ...rest, stack: stack?.map(conceal) });
  }
  const repeats = new Repeats<[Level, Entry]>(([level, entry], count) =>
    write(level, { ...entry, stack: undefined, repeats: count }),
  );
  function writeOnce(level: Level, entry: Entry): void {
    const kind = `${level} ${entry.msg.slice(0, MESSAGE_LIMIT)}`;
    if (repeats.isNew(kind, [level, entry])) write(level, entry);
  }

  return {
    info: (msg) => write("info", { msg }),
    warn: (msg) => writeOnce("warn", { msg }),
    error: (error) => writeOnce("error", entryOf(error)),
    fatal: (error) => write("fatal", entryOf(error)),
    flush: () => repeats.flush(),
  };
}
