export { badge } from "./badge.ts";
export { chart, type ChartValues } from "./chart.ts";
export { legend, type LegendValues } from "./legend.ts";
export { scoreboardStyles } from "./styles.ts";
