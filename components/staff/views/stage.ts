import { html, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import { icon } from "./parts.ts";

/** The results site as one page, and the place in it to open at. */
export interface ShownSite {
  page: string;
  hash: string;
}

/** The results site, over the whole window. */
export function renderStage({ page, hash }: ShownSite, close: () => void): TemplateResult {
  // The frame starts at the standings, which give the winner away, so it shows only once it has left them.
  function reveal({ target }: Event): void {
    const frame = target as HTMLIFrameElement;
    const show = (): void => {
      frame.classList.add("ready");
      frame.focus();
    };
    if (!hash) return show();
    frame.contentWindow!.addEventListener("hashchange", () => setTimeout(show), { once: true });
    frame.contentWindow!.location.hash = hash;
  }
  return html`
    <dialog class="stage" aria-label="The results" @close=${close} ${ref(openModal)}>
      <iframe title="The results" allow="fullscreen" .srcdoc=${page} @load=${{
        handleEvent: reveal,
        once: true,
      }}></iframe>
      <form method="dialog"><button id="close-stage" class="quiet">${icon(
        "failed",
      )} Back to the staff page</button></form>
    </dialog>
  `;
}

function openModal(dialog?: Element): void {
  if (dialog instanceof HTMLDialogElement) queueMicrotask(() => dialog.showModal());
}
