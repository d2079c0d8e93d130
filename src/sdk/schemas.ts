export { Amounts, Bytes, ContentId, Instant, line, MaxPrice, Name } from "../engine/index.ts";
export { PlayerId, Price, quickRecord, Reference, StaffReason, Wording } from "../engine/index.ts";
export { BundleView as Bundle } from "../engine/index.ts";
