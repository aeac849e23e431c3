/** All that needs statistics to show a result. It loads on first use, since a chapter comes with its charts drawn. */
export { panelsOf } from "../../charts/chart";
export { findingsOf } from "../../core/findings";
export { ResultTable } from "./ResultTable";
