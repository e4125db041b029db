// Runs in the head of every page, so that the reader's theme is set before anything is drawn.
import { addCopyButtons } from "./copy.ts";
import { connectExercises } from "./exercises.ts";
import { followHeadings, showCurrentPage } from "./navigation.ts";
import { connectPreferences, restorePreferences } from "./preferences.ts";
import { repeatScenes } from "./scenes.ts";
import { connectSearch } from "./search.ts";

const assets = new URL(".", (document.currentScript as HTMLScriptElement).src);

restorePreferences();
addEventListener("DOMContentLoaded", () => {
  connectPreferences();
  connectSearch(assets);
  addCopyButtons();
  showCurrentPage();
  followHeadings();
  repeatScenes();
  connectExercises(assets);
});
