// Runs in the head of every page, so that the reader's theme is set before anything is drawn.
import { addCopyButtons } from "./copy.ts";
import { Exercises } from "./exercises.ts";
import { addLanguageTabs } from "./languages.ts";
import { followHeadings, showCurrentPage } from "./navigation.ts";
import { connectThemeButton, restorePreferences } from "./preferences.ts";
import { repeatScenes } from "./scenes.ts";
import { connectSearch } from "./search.ts";

const assets = new URL(".", (document.currentScript as HTMLScriptElement).src);

restorePreferences();
addEventListener("DOMContentLoaded", () => {
  connectThemeButton();
  connectSearch(assets);
  addCopyButtons();
  showCurrentPage();
  followHeadings();
  repeatScenes();
  const exercises = new Exercises(assets);
  addLanguageTabs(() => exercises.fill());
  exercises.openLinked();
});
