import { base } from "./base.ts";
import { marks } from "./marks.ts";
import { screens } from "./screens.ts";
import { tables } from "./tables.ts";
import { tournament } from "./tournament.ts";

export const styles = [base, tables, screens, tournament, marks];
