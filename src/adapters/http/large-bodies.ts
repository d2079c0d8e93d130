// A client can begin many requests and finish none. So the bytes of every body but a small one are
// counted against a quota as they arrive, and a file waits on disk until it is whole.
import { randomUUID } from "node:crypto";
import { open, unlink, writeFile, type FileHandle } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { finished, Transform } from "node:stream";
import type { FastifyRequest } from "fastify";
import { Refusal, type UploadedFile } from "../../engine/index.ts";
import { Quota } from "./quota.ts";

const MIB = 2 ** 20;
const SMALL_BODY = 4096;
/** A route whose uploads can be larger than this gets them through a temporary file. */
export const MEMORY_LIMIT = MIB;

export const memoryQuota = (): Quota => new Quota({ each: 8 * MIB, all: 32 * MIB });

/** A second upload must fit beside the first, which may have lost its connection unnoticed. */
export const diskQuota = (maxBytes: number): Quota =>
  new Quota({ each: 2 * maxBytes, all: Math.max(256 * MIB, 2 * maxBytes) });

const declaredSize = ({ headers }: FastifyRequest): number =>
  Number(headers["content-length"] ?? 0);

export const isSmall = (request: FastifyRequest): boolean =>
  request.headers["transfer-encoding"] === undefined && declaredSize(request) <= SMALL_BODY;

/** A request's body, counted against a quota until `release`. */
export class MeteredBody extends Transform {
  size = 0;
  readonly #quota: Quota;
  readonly #sender: string | undefined;
  readonly #limit: number;

  /** Refuses at once a body whose declared size does not fit. */
  constructor(request: FastifyRequest, quota: Quota, sender: string | undefined) {
    super();
    this.#quota = quota;
    this.#sender = sender;
    this.#limit = request.routeOptions.bodyLimit;
    this.#checkSize(declaredSize(request));
    quota.check(sender, declaredSize(request));
    // `pipeline` would destroy the request on a refusal, and with it the way to answer.
    finished(request.raw, (error) => {
      if (error) this.destroy(Object.assign(error, { statusCode: 400 }));
    });
    // A body that is refused unread has no reader, and an error that nobody hears ends the process.
    this.on("error", () => undefined);
    request.raw.pipe(this);
    // The rest of a refused body is discarded, since many clients read no reply until all is sent.
    this.once("close", () => request.raw.unpipe(this).resume());
  }

  override _transform(
    chunk: Buffer,
    _encoding: string,
    done: (error?: Error | null, chunk?: Buffer) => void,
  ): void {
    try {
      this.#checkSize(this.size + chunk.length);
      this.#quota.take(this.#sender, chunk.length);
    } catch (error) {
      return done(error as Error);
    }
    this.size += chunk.length;
    done(null, chunk);
  }

  release(): void {
    this.destroy();
    this.#quota.release(this.#sender, this.size);
    this.size = 0;
  }

  #checkSize(size: number): void {
    if (size > this.#limit) throw new Refusal("body_too_large", { limit: this.#limit / 1024 });
  }
}

let loading: Promise<unknown> = Promise.resolve();

/** An upload in a temporary file. The file has no name, so not even a crash leaves it behind. */
export class SpooledBody {
  readonly #file: FileHandle;
  readonly #body: MeteredBody;

  private constructor(file: FileHandle, body: MeteredBody) {
    this.#file = file;
    this.#body = body;
  }

  static async of(meter: () => MeteredBody): Promise<SpooledBody> {
    const path = join(tmpdir(), `guildhall-upload-${randomUUID()}`);
    const file = await open(path, "wx+", 0o600);
    let body: MeteredBody | undefined;
    try {
      await unlink(path);
      body = meter();
      await writeFile(file, body);
      return new SpooledBody(file, body);
    } catch (error) {
      body?.release();
      await file.close();
      throw error;
    }
  }

  get asFile(): UploadedFile {
    return { descriptor: this.#file.fd, size: this.#body.size };
  }

  /** Large files take turns, so that only one is in memory at a time. */
  withBytes<T>(work: (bytes: Uint8Array) => Promise<T>): Promise<T> {
    const { size } = this.#body;
    const run = async (): Promise<T> => {
      const bytes = Buffer.alloc(size);
      await this.#file.read(bytes, 0, size, 0);
      return work(bytes);
    };
    if (size <= MEMORY_LIMIT) return run();
    const turn = loading.then(run);
    loading = turn.catch(() => undefined);
    return turn;
  }

  async discard(): Promise<void> {
    this.#body.release();
    await this.#file.close();
  }
}
