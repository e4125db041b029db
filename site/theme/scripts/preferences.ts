// The reader's theme and programming language. Each is a data attribute of the root.
import { all } from "./dom.ts";

type Preference = "theme" | "language";
const { dataset } = document.documentElement;

export function restorePreferences(): void {
  try {
    for (const name of ["theme", "language"]) dataset[name] = localStorage.getItem(`critter-world-site-${name}`) ?? "";
  } catch { /* Storage is blocked. */ }
}

export function prefer(name: Preference, value: string): void {
  dataset[name] = value;
  try {
    localStorage.setItem(`critter-world-site-${name}`, value);
  } catch { /* Storage is blocked, so it holds for this page only. */ }
}

export function connectThemeButton(): void {
  all(".top .theme")[0].onclick = () => {
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    const next = (dataset.theme || system) === "dark" ? "light" : "dark";
    prefer("theme", next === system ? "" : next);
  };
}
