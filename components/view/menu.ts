import { html, type TemplateResult } from "lit";
import { VIEWS } from "../../engine/text/mod.ts";
import { button, chooser } from "./buttons.ts";
import { attempt, offers, type Panel } from "./panel.ts";

/** The rarer controls, in groups. */
export function menu(panel: Panel): TemplateResult {
  const { element, player, picture, say, snippet } = panel, { tool, tools, view } = panel.settings!;
  const zoom = (factor: number) => (): void => {
    picture.camera.zoomBy(factor, picture.spot);
    panel.revise();
  };
  const group = (label: string, ...buttons: unknown[]): unknown =>
    buttons.some(Boolean) &&
    html`<div role="group" aria-label=${say(label)}><span>${say(label)}</span>${buttons.filter(Boolean)}</div>`;
  const toggleFullScreen = (): unknown =>
    element.matches(":fullscreen") ? document.exitFullscreen() : element.requestFullscreen();
  const savePicture = (): void =>
    element.renderRoot.querySelector("canvas")!.toBlob((blob) => save(panel, blob!, "png"));
  return html`
    <div part="menu" ?hidden=${!panel.isMenuOpen}>
      ${[
        offers(panel, "tools") && chooser(panel, "Tool", "tool", tools, tool),
        offers(panel, "tools") && chooser(panel, "View", "view", VIEWS, view),
        offers(panel, "zoom") && group(
          "Zoom",
          button(panel, "Zoom out", zoom(0.5)),
          button(panel, "Zoom in", zoom(2)),
          document.fullscreenEnabled && button(panel, "Full screen", toggleFullScreen),
        ),
        group(
          "World",
          offers(panel, "seed") && button(panel, "Next seed", () => player.reseed()),
          offers(panel, "clear") && button(panel, "Clear", () => player.change("clear")),
        ),
        offers(panel, "share") &&
        group("Copy", ...["Link", "Tag", "Iframe"].map((form) => button(panel, form, () => copy(panel, form)))),
        offers(panel, "export") &&
        group(
          "Save",
          button(panel, "CSV", () => save(panel, new Blob([element.toCSV()]), "csv")),
          button(panel, "PNG", savePicture),
        ),
        snippet && html`<label class="snippet"><span>${panel.notice}</span><input readonly .value=${snippet}></label>`,
      ].map((part) => part || "")}
    </div>
  `;
}

/** Copies the run. The text is shown too, as a frame or a page without HTTPS may be denied the clipboard. */
function copy(panel: Panel, form: string): void {
  const { player, say } = panel;
  attempt(async () => {
    await player.send({ wantsRecord: true });
    const shares = await panel.share(player.record!), snippet = shares[form.toLowerCase()] ?? shares.link;
    panel.revise({ snippet, notice: say("Copy this") });
    attempt(() => navigator.clipboard.writeText(snippet).then(() => panel.revise({ notice: say("Copied") })));
  }, ({ message }) => panel.revise({ snippet: message, notice: say("Not copied") }));
}

function save({ rules, player }: Panel, blob: Blob, ending: string): void {
  const href = URL.createObjectURL(blob), download = `${rules}-${player.frame!.seed}.${ending}`;
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}
