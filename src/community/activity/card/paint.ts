import { loadImage } from "@napi-rs/canvas";
import { legible } from "../../../platform/profile/png/lettering.ts";
import { Sheet, type Box } from "../../../platform/profile/png/sheet.ts";

/** Exactly what the card shows, in words. */
export interface Face {
  rightToLeft: boolean;
  name: string;
  /** Shown when no font can draw any of the name. */
  id: string;
  avatar: Uint8Array | undefined;
  color: string;
  levelLabel: string;
  level: string;
  place: string;
  xp: string;
  progress: number;
  figures: { name: string; value: string }[];
}

const SIZE = { width: 1000, height: 320 };
const [NIGHT, PANEL, TEXT, MUTED] = ["#0b0d1a", "#151830", "#f4f5ff", "#aab0d0"];
const CARD: Box = { x: 8, y: 8, width: SIZE.width - 16, height: SIZE.height - 16 };
const AVATAR: Box = { x: 48, y: 56, width: 208, height: 208 };
const [START, END] = [296, SIZE.width - 44];

function paintBackdrop(sheet: Sheet, color: string): void {
  const { pen } = sheet;
  const [x, y] = [sheet.left(AVATAR.x + AVATAR.width / 2), AVATAR.y + AVATAR.height / 2];
  const fade = pen.createRadialGradient(x, y, 90, x, y, 620);
  fade.addColorStop(0, `${color}50`);
  fade.addColorStop(1, `${color}00`);
  sheet.fill(CARD, 36, PANEL);
  pen.save();
  pen.clip();
  pen.beginPath();
  for (let ray = 0; ray < 14; ray++) {
    pen.moveTo(x, y);
    pen.arc(x, y, 620, (ray * Math.PI) / 7, ((ray + 0.5) * Math.PI) / 7);
  }
  pen.fillStyle = fade;
  pen.fill();
  pen.restore();
  sheet.outline(CARD, 36, sheet.gradient(CARD, [color, `${color}55`]), 5);
}

async function paintAvatar(sheet: Sheet, { avatar, color }: Face, name: string): Promise<void> {
  const { x, y, width, height } = AVATAR;
  const picture = avatar && (await loadImage(avatar));
  sheet.fill(AVATAR, width / 2, NIGHT);
  if (picture) {
    sheet.pen.save();
    sheet.pen.clip();
    sheet.pen.drawImage(picture, sheet.left(x, width), y, width, height);
    sheet.pen.restore();
  } else {
    const initial = /[\p{L}\p{N}]/u.exec(name)?.[0].toUpperCase() ?? "?";
    sheet.write(initial, x + width / 2, y + 142, { size: 112, color, width, bold: true }, 0.5);
  }
  sheet.outline(AVATAR, width / 2, color, 8);
}

function paintProgress(sheet: Sheet, { place, xp, progress, color }: Face): void {
  const track = { x: START, y: 160, width: END - START, height: 32 };
  sheet.write(place, START, 144, { size: 30, color, width: 330, bold: true });
  sheet.write(xp, END, 146, { size: 26, color: MUTED, width: 310 }, 1);
  sheet.fill(track, 16, "#ffffff1c");
  if (progress === 0) return;
  const bar = { ...track, width: Math.max(track.height, track.width * progress) };
  sheet.fill(bar, 16, sheet.gradient(bar, [`${color}99`, color]));
}

function paintFigures(sheet: Sheet, figures: Face["figures"]): void {
  const step = (END - START + 12) / figures.length;
  for (const [index, { name, value }] of figures.entries()) {
    const box = { x: START + index * step, y: 210, width: step - 12, height: 76 };
    const [middle, width] = [box.x + box.width / 2, box.width - 20];
    sheet.fill(box, 16, "#ffffff12");
    sheet.write(value, middle, box.y + 36, { size: 30, color: TEXT, width, bold: true }, 0.5);
    sheet.write(name, middle, box.y + 63, { size: 21, color: MUTED, width }, 0.5);
  }
}

/** Runs on a worker thread. */
export async function paintRank(face: Face): Promise<Uint8Array> {
  const sheet = new Sheet({ size: 1, markup: new Map() }, face.rightToLeft, SIZE);
  const name = legible(sheet.pen, face.name) || face.id;
  paintBackdrop(sheet, face.color);
  await paintAvatar(sheet, face, name);

  const number = { size: 76, color: face.color, width: 180, bold: true };
  const label = { size: 28, color: MUTED, width: 120, bold: true };
  const labelEnd = END - sheet.measure(face.level, number) - 12;
  sheet.write(face.level, END, 96, number, 1);
  sheet.write(face.levelLabel, labelEnd, 96, label, 1);
  const width = labelEnd - sheet.measure(face.levelLabel, label) - 24 - START;
  sheet.write(name, START, 96, { size: 54, color: TEXT, width, bold: true });
  paintProgress(sheet, face);
  paintFigures(sheet, face.figures);
  return sheet.canvas.encode("png");
}
