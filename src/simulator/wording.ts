const WHOLE = new Intl.NumberFormat("en", { maximumFractionDigits: 0 });
const BRIEF = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

export const whole = (value: number): string => WHOLE.format(value);

/** Such as 1.25M. */
export const brief = (value: number): string => BRIEF.format(value);

export const percent = (fraction: number, digits = 0): string =>
  `${(100 * fraction).toFixed(digits)}%`;

export const counted = (count: number, noun: string): string =>
  `${whole(count)} ${noun}${count === 1 ? "" : "s"}`;
