// What other features' pages may import.
export {
  DurationField,
  durationOf,
  RequirementFields,
  requirementsOf,
  RoleField,
} from "./fields.tsx";
export { Requirements, TimeLeft } from "./parts.tsx";
