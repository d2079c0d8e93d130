import type { ReactNode } from "react";
import "./art.css";

/** A lootbox. What is inside shines through its seam in the colour of `--tint`. */
export function Chest({ open }: { open?: boolean }): ReactNode {
  return (
    <svg className="wild-chest" viewBox="0 0 120 110" strokeLinejoin="round" aria-hidden>
      <ellipse cx="60" cy="103" rx="54" ry="6" fill="#0007" />
      {open ? (
        <>
          <path
            d="M16 58 8 20q52-14 104 0l-8 38z"
            fill="#3a1f10"
            stroke="#d9a13a"
            strokeWidth="4"
          />
          <path className="wild-chest-light" d="M20 58 0 0h120l-20 58z" opacity="0.35" />
          <path className="wild-chest-light" d="M42 58 34 0h52l-8 58z" opacity="0.45" />
          <path className="wild-chest-light" d="M14 60q46-22 92 0z" />
        </>
      ) : (
        <>
          <path
            d="M12 56V44q0-22 22-22h52q22 0 22 22v12z"
            fill="#9a5a2b"
            stroke="#2a1408"
            strokeWidth="2"
          />
          <path d="M14 36h92M12 46h96" stroke="#6b3a19" strokeWidth="1.5" />
          <path d="M26 56V23h11v33zM83 56V23h11v33z" fill="#f2c35a" stroke="#7a4a0e" />
          <path className="wild-chest-light" d="M11 55h98v5H11z" />
        </>
      )}
      <path d="M12 60h96l-4 42H16z" fill="#7f4620" stroke="#2a1408" strokeWidth="2" />
      <path d="M14 75h92M15 89h90" stroke="#57290f" strokeWidth="1.5" />
      <path
        d="M26 60h11v42H27zM83 60h11l-1 42H83zM10 59h100v6H10z"
        fill="#d9a13a"
        stroke="#7a4a0e"
      />
      <path d="M49 53h22v20l-11 8-11-8z" fill="#ffe2a0" stroke="#7a4a0e" strokeWidth="1.5" />
      <path d="M58 66a4 4 0 1 1 4 0l1 7h-6z" fill="#2a1408" />
    </svg>
  );
}
