import {
  css,
  type CSSResultGroup,
  html,
  LitElement,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from "lit";
import type { Replay } from "../../../engine/classroom/checks/data/mod.ts";
import { keepKeys, theme } from "../../viewer/mod.ts";
import type { LabMatch } from "../match.ts";
import { cardStyles } from "../views/card-styles.ts";
import { icon } from "../views/icons.ts";

/** What is shown for a while in the world's place: a match from sparring, or the situation of a failed check. */
export type Cover = { title: string } & ({ match: LabMatch } | { replay: Replay; message: string });

const WORLD_EVENTS = ["world-step", "world-reset", "world-end", "world-error"];

const styles = css`
  .bar {
    min-height: 42px;
    padding-inline: 6px 14px;
    border-bottom: 1px solid var(--_line);
    font-size: 13px;
    b {
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
  }
  .card > :last-child {
    --critter-radius: 0;
    flex: 1;
    min-height: 0;
    &::part(frame) {
      border: 0;
    }
  }
`;

/** The card that shows a `Cover`, with a way back. */
export class CoverCard extends LitElement {
  static override styles: CSSResultGroup = [theme, cardStyles, styles];
  static override properties: PropertyDeclarations = { cover: {} };

  declare cover: Cover;
  declare onClose: () => void;

  constructor() {
    super();
    // The page would take a match's events for those of its own world.
    for (const type of WORLD_EVENTS) this.addEventListener(type, (event) => event.stopPropagation());
  }

  protected override render(): TemplateResult {
    const { cover } = this;
    const content = "match" in cover
      ? html`<critter-lab readonly hide-editor speed="30" .match=${cover.match}></critter-lab>`
      : html`<critter-lab-situation .replay=${cover.replay} .message=${cover.message}></critter-lab-situation>`;
    return html`
      <div class="card" role="group" aria-label=${cover.title} @keydown=${keepKeys} @keyup=${keepKeys}>
        <div class="row bar">
          <button class="quiet square" @click=${() => this.onClose()}>${icon("back")} My world</button>
          <b class="push" title=${cover.title}>${cover.title}</b>
        </div>
        ${content}
      </div>
    `;
  }

  protected override updated(changed: PropertyValues): void {
    if (!changed.has("cover")) return;
    // In a narrow lab the world is below the editor.
    this.scrollIntoView({ block: "nearest" });
    this.renderRoot.querySelector("critter-lab")?.play();
  }
}
