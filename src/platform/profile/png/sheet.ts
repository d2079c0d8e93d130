import { createCanvas, Path2D, type Canvas, type SKRSContext2D } from "@napi-rs/canvas";
import { fit, type Lettering } from "./lettering.ts";

export const WIDTH = 1200;
export const HEIGHT = 630;

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Icons {
  /** The side of the square that each is drawn in. */
  size: number;
  markup: ReadonlyMap<string, string>;
}

type Paint = SKRSContext2D["fillStyle"];

/** A canvas that is laid out from the side where reading starts, so Persian mirrors for free. */
export class Sheet {
  readonly canvas: Canvas;
  readonly pen: SKRSContext2D;
  readonly #width: number;
  readonly #icons: Icons;
  readonly #mirrored: boolean;

  constructor(icons: Icons, mirrored: boolean, { width = WIDTH, height = HEIGHT } = {}) {
    this.canvas = createCanvas(width, height);
    this.pen = this.canvas.getContext("2d");
    this.#width = width;
    this.#icons = icons;
    this.#mirrored = mirrored;
  }

  /** The left edge of something that starts at x. */
  left(x: number, width = 0): number {
    return this.#mirrored ? this.#width - x - width : x;
  }

  trace({ x, y, width, height }: Box, radius: number): void {
    this.pen.beginPath();
    this.pen.roundRect(this.left(x, width), y, width, height, radius);
  }

  fill(box: Box, radius: number, paint: Paint): void {
    this.trace(box, radius);
    this.pen.fillStyle = paint;
    this.pen.fill();
  }

  outline(box: Box, radius: number, paint: Paint, thickness: number): void {
    this.trace(box, radius);
    this.pen.strokeStyle = paint;
    this.pen.lineWidth = thickness;
    this.pen.stroke();
  }

  gradient({ x, y, width, height }: Box, colors: string[]): Paint {
    const blend = this.pen.createLinearGradient(this.left(x), y, this.left(x + width), y + height);
    colors.forEach((color, index) => blend.addColorStop(index / (colors.length - 1), color));
    return blend;
  }

  /** An icon, centred on a point. */
  icon(name: string, x: number, y: number, size: number, color: string): void {
    const { pen } = this;
    const markup = this.#icons.markup.get(name) ?? "";
    pen.save();
    pen.translate(this.left(x) - size / 2, y - size / 2);
    pen.scale(size / this.#icons.size, size / this.#icons.size);
    pen.fillStyle = color;
    for (const [, path] of markup.matchAll(/ d="([^"]+)"/g)) pen.fill(new Path2D(path));
    pen.restore();
  }

  measure(text: string, style: Lettering): number {
    return this.pen.measureText(fit(this.pen, text, style)).width;
  }

  /** One line on the baseline y. `anchor` is the share of it that lies before x. */
  write(text: string, x: number, y: number, style: Lettering, anchor = 0): void {
    if (text === "") return;
    const fitted = fit(this.pen, text, style);
    const { width } = this.pen.measureText(fitted);
    this.pen.textAlign = "left";
    this.pen.fillText(fitted, this.left(x - width * anchor, width), y);
  }
}
