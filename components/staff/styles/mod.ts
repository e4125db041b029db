import { base } from "./base.ts";
import { marks } from "./marks.ts";
import { screens } from "./screens.ts";

export const styles = [base, screens, marks];
