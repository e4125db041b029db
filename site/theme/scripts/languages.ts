// Parts of a page that come in several languages: siblings with `data-in`. One choice holds for the whole site.
import { all, create } from "./dom.ts";
import { prefer } from "./preferences.ts";

function groups(): HTMLElement[] {
  return [...new Set(all("[data-in]").map(({ parentElement }) => parentElement!))];
}

function versionsIn(group: HTMLElement): HTMLElement[] {
  return all(":scope > [data-in]", group);
}

/** Gives each group its tabs. A group that lacks the reader's language shows its first. */
export function addLanguageTabs(onChange: () => void): void {
  for (const group of groups()) {
    const versions = versionsIn(group);
    const tabs = versions.map(({ dataset }) => {
      const tab = create("button", { value: dataset.in }, dataset.label ?? dataset.in!);
      tab.onclick = () => {
        // Code higher up changes its length too; keep this tab under the pointer.
        const { top } = tab.getBoundingClientRect();
        chooseLanguage(tab.value);
        onChange();
        scrollBy(0, tab.getBoundingClientRect().top - top);
      };
      return tab;
    });
    versions[0].before(create("div", { className: "tabs" }, ...tabs));
  }
  showLanguage();
}

export function chooseLanguage(language: string): void {
  prefer("language", language);
  showLanguage();
}

function showLanguage(): void {
  const { language } = document.documentElement.dataset;
  for (const group of groups()) {
    const versions = versionsIn(group);
    const shown = versions.find(({ dataset }) => dataset.in === language) ?? versions[0];
    for (const version of versions) version.hidden = version !== shown;
    for (const tab of all<HTMLButtonElement>(":scope > .tabs button", group)) {
      tab.ariaPressed = `${tab.value === shown.dataset.in}`;
    }
  }
}
