export { Bundle, BundleOdds, BundlePicture } from "./Bundle.tsx";
export { BundleField, bundleOf } from "./BundleField.tsx";
export { Reveal } from "./Reveal.tsx";

/** @internal */
export { DropList, useBundleLook } from "./Bundle.tsx";
