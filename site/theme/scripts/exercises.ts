// An exercise gets its lab, and the page the lab's script, only once it is opened. The lab then takes the whole screen.
import { all, create } from "./dom.ts";
import { chooseLanguage } from "./languages.ts";

export class Exercises {
  readonly #all = all<HTMLDetailsElement>("details.exercise");
  readonly #labScript: URL;
  #isLoading = false;

  constructor(assets: URL) {
    this.#labScript = new URL("critter-lab.min.js", assets);
    for (const exercise of this.#all) {
      exercise.addEventListener("toggle", () => {
        this.fill();
        if (exercise.open) exercise.scrollIntoView();
      });
    }
    addEventListener("resize", () => this.fill());
    addEventListener("hashchange", () => this.openLinked());
  }

  /** Puts the lab of the reader's language into each open exercise. */
  fill(): void {
    for (const exercise of this.#all.filter(({ open }) => open)) {
      this.#loadLab();
      spanWindow(exercise);
      for (const template of all<HTMLTemplateElement>("template:not([hidden])", exercise)) {
        if (template.closest("critter-lab")) continue;
        const holder = create("div", {}, template.content);
        Object.assign(holder.dataset, template.dataset);
        template.replaceWith(holder);
      }
    }
  }

  /** A lab's share link names its lab, which may not be in the page yet. */
  openLinked(): void {
    const id = new URLSearchParams(location.hash.slice(1)).get("for");
    if (!id) return;
    for (const exercise of this.#all) {
      const version = all(":scope > :is(template, div)", exercise).find((holder) => {
        const content = holder instanceof HTMLTemplateElement ? holder.content : holder;
        return content.querySelector(`#${CSS.escape(id)}`);
      });
      if (!version) continue;
      if (version.dataset.in) chooseLanguage(version.dataset.in);
      exercise.open = true;
      this.fill();
      exercise.scrollIntoView();
    }
  }

  #loadLab(): void {
    if (this.#isLoading || customElements.get("critter-lab")) return;
    this.#isLoading = true;
    for (const notice of all(".exercise .failure")) notice.remove();
    const script = create("script", { src: this.#labScript.href });
    script.onerror = () => {
      this.#isLoading = false;
      const message = "The lab could not be loaded. Open it again to retry.";
      for (const exercise of this.#all.filter(({ open }) => open)) {
        exercise.append(create("p", { className: "failure", role: "alert" }, message));
      }
    };
    document.head.append(script);
  }
}

/** CSS cannot tell how far the text's column is from the window's edges. */
function spanWindow(exercise: HTMLElement): void {
  const parent = exercise.parentElement!;
  const left = parent.getBoundingClientRect().left + parent.clientLeft;
  const right = document.documentElement.clientWidth - left - parent.clientWidth;
  exercise.style.setProperty("--to-left", `${-left}px`);
  exercise.style.setProperty("--to-right", `${-right}px`);
}
