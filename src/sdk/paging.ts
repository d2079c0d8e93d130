export { allRows, everyRow, pageOf, PageRequest as Request, paginate } from "../engine/index.ts";
