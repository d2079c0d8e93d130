export interface Row {
  id: bigint;
  /** NaN for a row that is kept only to notice a second one with its id. */
  amount: number;
  /** In a file of XP, the level that it gives. Otherwise 0. */
  level: number;
  line: number;
  /** Empty when there is none. */
  name: string;
}

/** Rows packed into bytes, so that millions take little memory and can cross between threads. */
export interface Rows {
  bytes: Uint8Array;
  /** Where each row begins, in order of id. */
  starts: Uint32Array;
}

const [AMOUNT, LINE, LEVEL, NAME_SIZE, NAME] = [8, 16, 20, 22, 24];

const bufferOf = ({ buffer, byteOffset, length }: Uint8Array): Buffer =>
  Buffer.from(buffer, byteOffset, length);

export function* unpack({ bytes, starts }: Rows, from = 0, to?: number): Generator<Row> {
  const buffer = bufferOf(bytes);
  for (const at of starts.subarray(from, to)) {
    yield {
      id: buffer.readBigUInt64BE(at),
      amount: buffer.readDoubleBE(at + AMOUNT),
      level: buffer.readUInt16BE(at + LEVEL),
      line: buffer.readUInt32BE(at + LINE),
      name: buffer.toString("utf8", at + NAME, at + NAME + buffer.readUInt16BE(at + NAME_SIZE)),
    };
  }
}

export class RowPacker {
  readonly #starts: number[] = [];
  #buffer = Buffer.alloc(2 ** 12);
  #end = 0;

  add({ id, amount, level, line, name }: Row): void {
    const at = this.#end;
    const needed = at + NAME + Buffer.byteLength(name);
    if (needed > this.#buffer.length) this.#buffer = Buffer.concat([this.#buffer], needed * 2);
    const buffer = this.#buffer;
    buffer.writeBigUInt64BE(id, at);
    buffer.writeDoubleBE(amount, at + AMOUNT);
    buffer.writeUInt16BE(level, at + LEVEL);
    buffer.writeUInt32BE(line, at + LINE);
    buffer.writeUInt16BE(buffer.write(name, at + NAME), at + NAME_SIZE);
    this.#starts.push(at);
    this.#end = needed;
  }

  sorted(): Rows {
    const bytes = this.#buffer.subarray(0, this.#end);
    const view = new DataView(bytes.buffer, bytes.byteOffset);
    const byId = (a: number, b: number): number =>
      view.getUint32(a) - view.getUint32(b) || view.getUint32(a + 4) - view.getUint32(b + 4);
    return { bytes, starts: Uint32Array.from(this.#starts.sort(byId)) };
  }
}
