import { z } from "zod";
import { SECOND } from "../../common/calendar.ts";
import type { CommandContext, QueryContext } from "./context.ts";
import { defineDocument } from "./content.ts";
import type { Engine } from "./engine.ts";
import { pause } from "../../common/pauses.ts";
import { command, effect, isSilent, type Caller, type Command } from "./operations.ts";
import { Refusal } from "../../common/refusal.ts";

const JOB: Caller = { kind: "system", id: "job" };
const JOB_LIST = "jobs";
/** A job with no step for this long is assumed to have lost its process, and another resumes it. */
const ABANDONED_AFTER = 10 * SECOND;
/** After each step a job pauses for this share of the step's time, so that others can write. */
const REST_SHARE = 0.25;
const LEAST_REST_MS = 4;

export interface JobStatus<State = unknown> {
  state: State;
  done: boolean;
}

/** Bulk work. Each step is a command, which commits its changes and its cursor together. */
export interface JobType<State = unknown> {
  /** A realm runs one job of a kind at a time. */
  readonly kind: string;
  /** Its steps send no notice, and claim no badge. */
  readonly silent?: boolean;
  /** @deprecated Use `silent`. */
  readonly quiet?: boolean;
  /** It is stored after every step, so bulky input belongs in documents of its own. */
  readonly state: z.ZodType<State>;
  /** Does a piece that takes some tens of milliseconds. It sees all that came before it. */
  step(ctx: CommandContext, state: State): Promise<JobStatus<State>>;
}

export const defineJob = <State>(type: JobType<State>): JobType<State> => type;

export const jobs = defineDocument<JobStatus>({
  kind: "job",
  version: 1,
  schema: z.object({ state: z.unknown(), done: z.boolean() }),
  listings: ({ done }) => (done ? [] : [[JOB_LIST, 0]]),
});

export const resumeJobs = effect({
  name: "resume_jobs",
  summary: "Takes up the jobs that no process is working on.",
  access: "system",
  run: ({ engine, realm }) => engine.jobs.finishAll(realm).then(() => ({})),
});

function save(ctx: CommandContext, kind: string, status: JobStatus, wait: number): void {
  ctx.put(jobs, kind, status);
  if (status.done) ctx.cancel(`job ${kind}`);
  else ctx.schedule(`job ${kind}`, { at: ctx.now + wait, command: resumeJobs, input: {} });
}

/** The job of a kind that is running, or else the last one that ran. */
export const readJob = <State>(
  ctx: QueryContext,
  { kind }: JobType<State>,
): Promise<JobStatus<State> | undefined> =>
  ctx.get(jobs, kind) as Promise<JobStatus<State> | undefined>;

/** Stores a job, which a started engine takes up by itself. Refuses with `job_running`. */
export async function startJob<State>(
  ctx: CommandContext,
  type: JobType<State>,
  state: State,
): Promise<void> {
  if ((await readJob(ctx, type))?.done === false) throw new Refusal("job_running");
  save(ctx, type.kind, { state: type.state.parse(state), done: false }, SECOND);
}

const stepOf = (type: JobType): Command => ({
  ...command({
    name: `step_${type.kind}`,
    summary: "Does the next piece of a job.",
    access: "system",
    result: z.unknown(),
    async run(ctx) {
      const before = await readJob(ctx, type);
      if (!before || before.done) return before;
      const after = await type.step(ctx, type.state.parse(before.state));
      save(ctx, type.kind, after, ABANDONED_AFTER);
      return after;
    },
  }),
  exclusive: true,
  silent: isSilent(type),
});

/**
 * Runs stored jobs. Each step reads the cursor in the writer, so several processes may run one job.
 */
export class JobRunner {
  readonly #engine: Engine;
  readonly #types: readonly JobType[];
  readonly #closing: AbortSignal;

  constructor(engine: Engine, types: readonly JobType[], closing: AbortSignal) {
    this.#engine = engine;
    this.#types = types;
    this.#closing = closing;
  }

  /** Takes steps until the job is done or the engine closes. Undefined when none ever ran. */
  finish<State>(
    realm: string,
    type: JobType<State>,
    onStep?: (status: JobStatus<State>) => void,
  ): Promise<JobStatus<State> | undefined> {
    return this.#takeSteps(realm, type, onStep, (took) =>
      pause(Math.max(LEAST_REST_MS, took * REST_SHARE), this.#closing),
    );
  }

  /**
   * Like `finish`, for a process with no live traffic. It never pauses, and keeps two steps queued,
   * so that each runs while the previous one commits.
   */
  async finishPipelined<State>(
    realm: string,
    type: JobType<State>,
    onStep?: (status: JobStatus<State>) => void,
  ): Promise<JobStatus<State> | undefined> {
    const ends = await Promise.all([1, 2].map(() => this.#takeSteps(realm, type, onStep)));
    return ends.find((status) => status?.done) ?? ends[0];
  }

  /** @deprecated Use `finishPipelined`. */
  readonly rush = this.finishPipelined.bind(this);

  async #takeSteps<State>(
    realm: string,
    type: JobType<State>,
    onStep?: (status: JobStatus<State>) => void,
    rest?: (took: number) => Promise<unknown>,
  ): Promise<JobStatus<State> | undefined> {
    const step = stepOf(type);
    let status: JobStatus<State> | undefined;
    while (!this.#closing.aborted) {
      const began = performance.now();
      const { result } = await this.#engine.realms.submit(step, {}, { realm, caller: JOB });
      status = result as typeof status;
      if (!status || status.done) break;
      onStep?.(status);
      await rest?.(performance.now() - began);
    }
    return status;
  }

  async finishAll(realm: string): Promise<void> {
    const reader = this.#engine.store.reader(realm);
    for (const { id } of await reader.list(JOB_LIST, undefined, 100)) {
      const type = this.#types.find(({ kind }) => kind === id);
      if (!type) continue;
      // A refusal would end the timer that brings the job back.
      await this.finish(realm, type).catch((cause: unknown) => {
        throw new Error(`The job ${id} of the realm ${realm} stopped: ${String(cause)}`, { cause });
      });
    }
  }
}
