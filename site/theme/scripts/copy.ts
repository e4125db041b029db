import { all, create } from "./dom.ts";

export function addCopyButtons(): void {
  for (const block of all(".code")) {
    const code = block.querySelector("code")!;
    const button = create("button", { className: "copy", type: "button", ariaLive: "polite" }, "Copy");
    button.onclick = async () => {
      try {
        await navigator.clipboard.writeText(code.textContent!);
        button.textContent = "Copied";
      } catch {
        // There is no clipboard over plain HTTP.
        getSelection()!.selectAllChildren(code);
        button.textContent = "Selected";
      }
      setTimeout(() => button.replaceChildren("Copy"), 1500);
    };
    block.append(button);
  }
}
