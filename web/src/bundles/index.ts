export { Bundle, BundleOdds, BundlePicture, useBundleLook, type BundleValue } from "./Bundle.tsx";
export { BundleField, bundleOf } from "./BundleField.tsx";
export { Reveal } from "./Reveal.tsx";
