export { Bundle, BundleOdds, BundlePicture, DropList, useBundleLook } from "./Bundle.tsx";
export type { BundleValue } from "./Bundle.tsx";
export { BundleField, bundleOf } from "./BundleField.tsx";
export { Reveal } from "./Reveal.tsx";
