export { until } from "../../scripts/lib/waiting";
