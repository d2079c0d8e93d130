import { createCanvas, loadImage } from "@napi-rs/canvas";
import { fit, legible } from "../../profile/png/lettering.ts";
import { NIGHT } from "./layers.ts";

export interface Showcase {
  /** `art` is SVG. */
  tiles: { name: string; color: string; art: string }[];
  rightToLeft: boolean;
}

const [SIDE, GAP, CAPTION] = [168, 16, 34];
const MOST_COLUMNS = 4;

/** Runs on a worker thread. */
export async function paintShowcase({ tiles, rightToLeft }: Showcase): Promise<Uint8Array> {
  const rows = Math.ceil(tiles.length / MOST_COLUMNS);
  const columns = Math.ceil(tiles.length / rows);
  const [across, down] = [SIDE + GAP, SIDE + CAPTION + GAP];
  const canvas = createCanvas(columns * across + GAP, rows * down + GAP / 2);
  const pen = canvas.getContext("2d");
  pen.fillStyle = NIGHT;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.imageSmoothingQuality = "high";

  for (const [index, { name, color, art }] of tiles.entries()) {
    const column = rightToLeft ? columns - 1 - (index % columns) : index % columns;
    const [x, y] = [GAP + column * across, GAP + Math.floor(index / columns) * down];
    const picture = await loadImage(Buffer.from(art));
    pen.save();
    pen.beginPath();
    pen.roundRect(x, y, SIDE, SIDE, 20);
    pen.clip();
    pen.drawImage(picture, x, y, SIDE, SIDE);
    pen.strokeStyle = color;
    pen.lineWidth = 8;
    pen.stroke();
    pen.restore();
    const style = { size: 23, color: "#f4f5ff", width: SIDE + GAP / 2, bold: true };
    const caption = fit(pen, legible(pen, name), style);
    pen.textAlign = "center";
    pen.fillText(caption, x + SIDE / 2, y + SIDE + CAPTION - 6);
  }
  return canvas.encode("png");
}
