export { keepKeys } from "./keys.ts";
