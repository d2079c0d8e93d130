import type { ReactNode } from "react";
import "./choice.css";

interface ChoiceProps<T> {
  label: string;
  options: readonly T[];
  value: T;
  nameOf: (option: T) => string;
  onChange: (option: T) => void;
}

/** One of a few, side by side. */
export function Choice<T>({ label, options, value, nameOf, onChange }: ChoiceProps<T>): ReactNode {
  return (
    <div className="hokm-choice" role="group" aria-label={label}>
      <small className="dim">{label}</small>
      {options.map((option) => (
        <button
          key={String(option)}
          type="button"
          aria-pressed={option === value}
          onClick={() => onChange(option)}
        >
          {nameOf(option)}
        </button>
      ))}
    </div>
  );
}
