import { html, type TemplateResult } from "lit";
import { VIEWS } from "../../../engine/text/mod.ts";
import type { Frame } from "../../../engine/session/protocol.ts";
import { button, chooser, present } from "./buttons.ts";
import { addButton } from "../scoreboard/legend.ts";
import { attempt, canvasOf, offers, type Panel, warn } from "./panel.ts";

/** The rarer controls, in groups. */
export function menu(panel: Panel, { standings }: Frame): TemplateResult {
  const { element, player, picture, say, snippet } = panel, { tool, tools, view } = panel.settings!;
  const names = standings.filter(({ isListed }) => isListed).map(({ name }) => name), hasTools = offers(panel, "tools");
  const absent = standings.filter(({ isListed }) => !isListed);
  const zoom = (factor: number) => (): void => {
    picture.camera.zoomBy(factor, picture.spot);
    panel.revise();
  };
  const toggleFullScreen = (): unknown =>
    element.matches(":fullscreen") ? document.exitFullscreen() : element.requestFullscreen();
  const saveTable = (): void => save(panel, new Blob([element.toCSV()]), "csv");
  const savePicture = (): void => canvasOf(panel).toBlob((blob) => save(panel, blob!, "png"));
  const group = (label: string, ...buttons: unknown[]): TemplateResult =>
    html`<div class=${label} role="group" aria-label=${say(label)}><span>${say(label)}</span>${
      present(...buttons)
    }</div>`;
  const groups = present(
    hasTools && chooser(panel, "Tool", tools, tool, (value) => element.tool = value),
    hasTools && chooser(panel, "View", VIEWS, view, (value) => element.view = value),
    hasTools && view === "heat" &&
      chooser(panel, "Of", ["all", ...names], panel.heatOf, (heatOf) => panel.revise({ heatOf })),
    offers(panel, "zoom") && group(
      "Zoom",
      button(panel, "Zoom out", zoom(0.5)),
      button(panel, "Zoom in", zoom(2)),
      document.fullscreenEnabled && button(panel, "Full screen", toggleFullScreen),
    ),
    offers(panel, "seed", "clear") && group(
      "World",
      offers(panel, "seed") && button(panel, "Next seed", () => player.reseed()),
      offers(panel, "clear") && button(panel, "Clear", () => player.change("clear")),
    ),
    offers(panel, "share") &&
      group("Copy", ...["Link", "Tag", "Iframe"].map((form) => button(panel, form, () => copy(panel, form)))),
    offers(panel, "export") && group("Save", button(panel, "CSV", saveTable), button(panel, "PNG", savePicture)),
    offers(panel, "add") && absent[0] && group("Add", ...absent.map(({ name }) => addButton(panel, name, say(name)))),
    snippet && html`<label class="snippet"><span>${snippet[0]}</span><input readonly .value=${snippet[1]}></label>`,
  );
  return html`<div part="menu" ?hidden=${!panel.isMenuOpen}>${groups}</div>`;
}

/** Copies the run. The text is shown too, as a frame or a page without HTTPS may be denied the clipboard. */
function copy(panel: Panel, form: string): void {
  const { player, say } = panel;
  attempt(async () => {
    await player.send({ wantsRecord: true });
    const shares = await panel.share(player.record!), text = shares[form.toLowerCase()] ?? shares.link;
    const tell = (notice: string): void => panel.revise({ notice, snippet: [notice, text] });
    tell(say("Copy this"));
    attempt(() => navigator.clipboard.writeText(text).then(() => tell(say("Copied"))));
  }, ({ message }) => warn(panel, message));
}

function save({ rules, player }: Panel, blob: Blob, ending: string): void {
  const href = URL.createObjectURL(blob), download = `${rules}-${player.frame!.seed}.${ending}`;
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}
