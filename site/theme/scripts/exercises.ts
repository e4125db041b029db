import { all, create } from "./dom.ts";

/** An exercise gets its lab, and the page the lab's script, only once it is opened. */
export function connectExercises(assets: URL): void {
  const exercises = all<HTMLDetailsElement>(".exercise");
  let script: HTMLScriptElement | undefined;

  function loadLab(): void {
    if (script || customElements.get("critter-lab")) return;
    const failed = create(
      "p",
      { className: "failure", role: "alert" },
      "The lab could not be loaded. Open it again to retry.",
    );
    script = document.head.appendChild(create("script", { src: new URL("critter-lab.min.js", assets).href }));
    script.onerror = () => {
      script = undefined;
      for (const exercise of exercises) if (exercise.open) exercise.append(failed);
    };
    for (const notice of all(".exercise .failure")) notice.remove();
  }

  function fill(): void {
    const language = document.documentElement.dataset.language || "ts";
    for (const exercise of exercises.filter(({ open }) => open)) {
      loadLab();
      for (const template of all<HTMLTemplateElement>("template", exercise)) {
        if ((template.dataset.in ?? language) !== language) continue;
        const holder = create("div", {}, template.content);
        Object.assign(holder.dataset, template.dataset);
        // This page has no lab until a reader opens one, so a share link must open elsewhere.
        holder.firstElementChild!.setAttribute("embed", new URL("embed.html", assets).href);
        template.replaceWith(holder);
      }
    }
  }

  for (const exercise of exercises) exercise.addEventListener("toggle", fill);
  for (const tab of all(".species .tabs button")) tab.addEventListener("click", fill);
}
