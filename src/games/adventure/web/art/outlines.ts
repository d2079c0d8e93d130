// Outlines across a scene of 800 by 400. Sizes follow a sine, so that a scene never changes.

/** From 0 to 1, and scattered. */
export const scatter = (index: number): number => 0.5 + 0.5 * Math.sin(index * 12.9);

/** One shape at each of `count` even steps, standing on the ground at `y`. */
function row(count: number, y: number, draw: (x: number, size: number) => string): string {
  const shapes = Array.from({ length: count + 1 }, (_, index) =>
    draw((index * 800) / count, 0.45 + 0.6 * scatter(index + count)),
  );
  return `${shapes.join("")}M0 400h800V${y - 1}H0z`;
}

export const hills = (count: number, y: number, height: number): string =>
  row(count, y, (x, size) => {
    const width = 1500 / count;
    return `M${x + width / 2} ${y}q${-width / 2} ${-2 * height * size} ${-width} 0z`;
  });

export const peaks = (count: number, y: number, height: number): string =>
  row(count, y, (x, size) => {
    const h = height * size;
    return `M${x} ${y - h}l${-0.3 * h} ${0.45 * h}l${-0.15 * h} ${-0.08 * h}L${x - h} ${y}h${2 * h}z`;
  });

export const firs = (count: number, y: number, height: number): string =>
  row(count, y, (x, size) => {
    const [w, h] = [(height * size) / 9, (height * size) / 3];
    const left = `l${-2 * w} ${h}h${w}l${-2 * w} ${h}h${w}l${-2 * w} ${h}`;
    return `M${x} ${y - 3 * h}${left}h${8 * w}l${-2 * w} ${-h}h${w}l${-2 * w} ${-h}h${w}z`;
  });

export const reeds = (count: number, y: number, height: number): string =>
  row(count, y, (x, size) => {
    const h = height * size;
    return `M${x + 5} ${y}q0 ${-h / 2} ${50 * (size - 0.7)} ${-h}Q${x - 4} ${y - h / 2} ${x - 5} ${y}z`;
  });

export const acacias = (count: number, y: number, height: number): string =>
  row(count, y, (x, size) => {
    const h = height * size;
    const crown = `M${x + 0.7 * h} ${y - 0.75 * h}q${-0.7 * h} ${-0.5 * h} ${-1.4 * h} 0z`;
    const forks = `l${0.25 * h} ${-0.38 * h}h-6L${x} ${y - 0.5 * h}l${-0.22 * h} ${-0.28 * h}h-6`;
    return `${crown}M${x + 5} ${y}v${-0.4 * h}${forks}L${x - 5} ${y - 0.4 * h}V${y}z`;
  });

export const waves = (count: number, y: number, height: number): string =>
  row(count, y, (x, size) => {
    const [w, h] = [400 / count, height * size];
    return `M${x + w} ${y}q${-w} 0 ${-0.6 * w} ${-h}q${-0.6 * w} ${0.1 * h} ${-1.4 * w} ${h}z`;
  });

/** Spikes that hang from the top. */
export const stalactites = (count: number, height: number): string =>
  Array.from({ length: count + 1 }, (_, index) => {
    const w = 560 / count;
    return `M${(index * 800) / count - w} 0l${w} ${height * (0.3 + scatter(index))}L${(index * 800) / count + w} 0z`;
  }).join("");

/** Spikes that lean out of the ground. */
export const shards = (count: number, y: number, height: number): string =>
  row(count, y, (x, size) => {
    const [h, lean] = [height * size, 90 * (size - 0.75)];
    return `M${x + 14} ${y}l${lean + 6} ${-0.8 * h}l-16 ${-0.2 * h}l-22 ${0.2 * h}L${x - 14} ${y}z`;
  });

export const mushrooms = (count: number, y: number, height: number): string =>
  row(count, y, (x, size) => {
    const h = height * size;
    const cap = `M${x + h / 2} ${y - 0.65 * h}a${h / 2} ${0.35 * h} 0 0 0 ${-h} 0z`;
    return `${cap}M${x + h / 10} ${y}l${-h / 25} ${-0.66 * h}h${-h / 8}L${x - h / 10} ${y}z`;
  });

/** A wall from `top` to `bottom`, with arches cut through it. */
export function arcade(count: number, top: number, bottom: number): string {
  const step = 800 / count;
  const r = 0.3 * step;
  const holes = Array.from(
    { length: count },
    (_, index) =>
      `M${(index + 0.5) * step - r} ${bottom - 8}V${top + 14 + r}a${r} ${r} 0 0 1 ${2 * r} 0V${bottom - 8}z`,
  );
  return `M0 ${bottom}h800V${top}H0z${holes.join("")}`;
}
