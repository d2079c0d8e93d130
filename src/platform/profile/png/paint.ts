import { loadImage } from "@napi-rs/canvas";
import { initialOf } from "../rules/outfit.ts";
import type { Chip, Face } from "./face.ts";
import { legible } from "./lettering.ts";
import { HEIGHT, Sheet, WIDTH, type Box, type Icons } from "./sheet.ts";

const [NIGHT, PANEL, TEXT, MUTED, GOLD] = ["#0b0d1a", "#151830", "#f4f5ff", "#aab0d0", "#ffd75e"];

const CARD = { x: 20, y: 20, width: WIDTH - 40, height: HEIGHT - 40 };
const PORTRAIT = { x: 68, y: 84, width: 240, height: 240 };
const MARGIN = 60;
/** Where the column beside the portrait starts, and where everything ends. */
const [START, END] = [348, WIDTH - MARGIN];
const BOTTOM = HEIGHT - 44;

const square = (x: number, y: number, side: number): Box => ({
  x: x - side / 2,
  y: y - side / 2,
  width: side,
  height: side,
});

/** Widening outlines, which cost far less than a blur. */
function glow(sheet: Sheet, box: Box, radius: number, color: string): void {
  for (let width = 12; width <= 42; width += 5) sheet.outline(box, radius, `${color}16`, width);
}

function paintHalo(sheet: Sheet, { frame }: Face): void {
  const { pen } = sheet;
  const [x, y] = [sheet.left(PORTRAIT.x + PORTRAIT.width / 2), PORTRAIT.y + PORTRAIT.height / 2];
  const fade = pen.createRadialGradient(x, y, 100, x, y, 560);
  fade.addColorStop(0, `${frame.light}55`);
  fade.addColorStop(1, `${frame.deep}00`);
  pen.save();
  sheet.trace(CARD, 32);
  pen.clip();
  pen.beginPath();
  for (let ray = 0; ray < 18; ray++) {
    pen.moveTo(x, y);
    pen.arc(x, y, 560, (ray * Math.PI) / 9, ((ray + 0.5) * Math.PI) / 9);
  }
  pen.fillStyle = fade;
  pen.fill();
  pen.restore();
}

function paintFrame(sheet: Sheet, face: Face): void {
  const { light, deep, shimmer } = face.frame;
  sheet.fill({ x: 0, y: 0, width: WIDTH, height: HEIGHT }, 0, NIGHT);
  if (face.frame.glow) glow(sheet, CARD, 32, light);
  sheet.fill(CARD, 32, PANEL);
  sheet.fill(CARD, 32, sheet.gradient({ ...CARD, width: 0 }, [`${deep}44`, `${deep}00`]));
  if (face.frame.halo) paintHalo(sheet, face);
  const colors = shimmer ? [deep, light, "#ffffff", light, deep, light] : [light, deep];
  sheet.outline(CARD, 32, sheet.gradient(CARD, colors), 7);
}

async function paintPortrait(sheet: Sheet, face: Face, name: string): Promise<void> {
  const { picture, image, frame } = face;
  const source = image ? Buffer.from(image, "base64") : picture && Buffer.from(picture);
  const { pen } = sheet;
  const { x, y, width, height } = PORTRAIT;
  if (frame.glow) glow(sheet, PORTRAIT, 36, frame.light);
  sheet.fill(PORTRAIT, 36, NIGHT);
  if (source) {
    const art = await loadImage(source);
    pen.save();
    pen.clip();
    pen.imageSmoothingQuality = "high";
    pen.drawImage(art, sheet.left(x, width), y, width, height);
    pen.restore();
  } else {
    sheet.fill(PORTRAIT, 36, `${frame.deep}55`);
    const style = { size: 130, color: TEXT, width, bold: true };
    sheet.write(initialOf(name), x + width / 2, y + 164, style, 0.5);
  }
  sheet.outline(PORTRAIT, 36, sheet.gradient(PORTRAIT, [frame.light, frame.deep]), 7);
  if (frame.crown) sheet.icon("crown", x + width / 2, y - 26, 84, GOLD);
}

function paintLevel(sheet: Sheet, { level, rank, xp, progress, frame }: Face): void {
  const track = { x: START, y: 244, width: END - START, height: 20 };
  const heading = [level, rank].filter(Boolean).join("  ·  ");
  sheet.write(heading, START, 230, { size: 30, color: TEXT, width: 460, bold: true });
  sheet.write(xp, END, 230, { size: 24, color: MUTED, width: 310 }, 1);
  sheet.fill(track, 10, "#ffffff1c");
  if (progress === 0) return;
  const bar = { ...track, width: Math.max(track.height, track.width * progress) };
  sheet.fill(bar, 10, sheet.gradient(bar, [frame.deep, frame.light]));
}

/** A row of labelled icons. When the labels do not fit, the icons stand alone. */
function paintChips(sheet: Sheet, chips: Chip[], row: Box, solid: boolean): void {
  const style = { size: 22, color: solid ? NIGHT : TEXT, width: 280, bold: solid };
  const labelled = chips.map(({ text }) => sheet.measure(text, style) + row.height + 20);
  const hasRoom = labelled.reduce((sum, width) => sum + width + 10, 0) <= row.width;
  const middle = row.y + row.height / 2;
  let { x } = row;
  for (const [index, { text, icon, color }] of chips.entries()) {
    const box = { ...row, x, width: hasRoom ? (labelled[index] ?? 0) : row.height };
    if (x + box.width > row.x + row.width) return;
    sheet.fill(box, solid ? 10 : 22, solid ? color : `${color}2a`);
    sheet.outline(box, solid ? 10 : 22, solid ? "#ffffff99" : color, 2);
    sheet.icon(icon, x + row.height / 2 + (hasRoom ? 4 : 0), middle, 30, solid ? NIGHT : color);
    if (hasRoom) sheet.write(text, x + row.height + 4, middle + 7, style);
    x += box.width + 10;
  }
}

function paintStats(sheet: Sheet, stats: Face["stats"], y: number): void {
  const step = (END - MARGIN + 12) / stats.length;
  for (const [index, { name, value }] of stats.entries()) {
    const box = { x: MARGIN + index * step, y, width: step - 12, height: 72 };
    const [middle, width] = [box.x + box.width / 2, box.width - 24];
    sheet.fill(box, 14, "#ffffff10");
    sheet.write(value, middle, y + 34, { size: 30, color: TEXT, width, bold: true }, 0.5);
    sheet.write(name, middle, y + 60, { size: 19, color: MUTED, width }, 0.5);
  }
}

/** Medals are as large as lets them all fit. Empty sockets show where the next will go. */
function paintMedals(sheet: Sheet, medals: Face["medals"], area: Box): void {
  const columnsAt = (cell: number): number => Math.floor(area.width / cell);
  const roomAt = (cell: number): number => columnsAt(cell) * Math.floor(area.height / cell);
  let cell = Math.min(90, area.height);
  while (cell > 14 && roomAt(cell) < medals.length) cell--;

  const columns = columnsAt(cell);

  for (let index = 0; index < roomAt(cell); index++) {
    const x = area.x + ((index % columns) + 0.5) * (area.width / columns);
    const y = area.y + (Math.floor(index / columns) + 0.5) * cell;
    const disc = square(x, y, cell * 0.88);
    const medal = medals[index];
    sheet.fill(disc, cell, medal ? `${medal.color}2a` : "#ffffff0a");
    if (!medal) continue;
    sheet.outline(disc, cell, medal.color, Math.max(1, cell / 28));
    sheet.icon(medal.icon, x, y, cell * 0.58, medal.color);
  }
}

/** Runs on a worker thread. */
export async function paintCard({
  face,
  icons,
}: {
  face: Face;
  icons: Icons;
}): Promise<Uint8Array> {
  const sheet = new Sheet(icons, face.rightToLeft);
  const name = legible(sheet.pen, face.name) || face.id;
  const width = END - START;
  paintFrame(sheet, face);
  await paintPortrait(sheet, face, name);
  sheet.write(name, START, 124, { size: 64, color: TEXT, width, bold: true });
  sheet.write(face.title, START, 174, { size: 32, color: face.frame.light, width, bold: true });
  paintLevel(sheet, face);
  paintChips(sheet, face.trinkets, { x: START, y: 282, width, height: 44 }, false);

  let y = 346;
  paintStats(sheet, face.stats, y);
  if (face.stats.length > 0) y += 82;
  const heading = { size: 24, color: MUTED, width: 480 };
  sheet.write(face.medalHeading, MARGIN, y + 28, heading);
  const x = Math.max(START, MARGIN + sheet.measure(face.medalHeading, heading) + 24);
  paintChips(sheet, face.badges, { x, y, width: END - x, height: 40 }, true);
  y += 48;
  paintMedals(sheet, face.medals, { x: MARGIN, y, width: END - MARGIN, height: BOTTOM + 8 - y });
  return sheet.canvas.encode("png");
}
