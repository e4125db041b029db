import { css, type CSSResult } from "lit";

/** CodeMirror in the lab's colours. `[part=editor]` outweighs its own rules. */
export const editorStyles: CSSResult = css`
  [part=editor] {
    flex: 1 1 0;
    min-height: 72px;
    direction: ltr;
    .cm-editor {
      height: 100%;
    }
    .cm-editor.cm-focused {
      outline: none;
    }
    .cm-scroller {
      font: var(--_code);
      font-variant-ligatures: none;
      scrollbar-width: thin;
    }
    .cm-editor .cm-content {
      padding: 10px 0;
      caret-color: var(--_text);
    }
    .cm-line {
      padding: 0 10px 0 calc(6px + var(--_hang, 0px));
      text-indent: calc(-1 * var(--_hang, 0px));
    }
    .cm-editor .cm-gutters {
      border: 0;
      background: var(--_surface);
      z-index: auto;
      color: color-mix(in srgb, var(--_text) 64%, var(--_surface));
    }
    .cm-lineNumbers .cm-gutterElement {
      min-width: 38px;
      padding: 0 8px;
    }
    .cm-activeLine {
      background: none;
    }
    .cm-focused .cm-activeLine {
      background: color-mix(in srgb, var(--_text) 5%, transparent);
    }
    .cm-focused .cm-matchingBracket {
      background: color-mix(in srgb, var(--_accent) 22%, transparent);
    }
    .cm-line.error-line {
      background: color-mix(in srgb, var(--_danger) 9%, transparent);
      box-shadow: inset 2px 0 var(--_danger);
    }
    .error-mark,
    .warning-mark {
      text-decoration: underline wavy var(--_danger) 1px;
      text-decoration-skip-ink: none;
      text-underline-offset: 3px;
    }
    .warning-mark {
      text-decoration-color: var(--_warning);
    }

    .cm-editor .cm-tooltip {
      border: 1px solid var(--_line);
      border-radius: 8px;
      background: var(--_surface);
      box-shadow: 0 6px 20px #0003;
    }
    .cm-tooltip.cm-tooltip-autocomplete > ul {
      max-height: 14em;
      background: none;
      padding: 4px;
      font: var(--_code);
      > li {
        display: block;
        padding: 3px 8px;
        border-radius: 5px;
      }
      > li[aria-selected] {
        background: color-mix(in srgb, var(--_accent) 16%, var(--_surface));
        color: inherit;
        /* It shows in forced colours. */
        outline: 1px solid transparent;
      }
    }
    .cm-completionMatchedText {
      font-weight: 700;
      text-decoration: none;
    }
    .cm-completionDetail {
      margin: 0;
      color: var(--_muted);
      font-style: normal;
    }
    .cm-tooltip.cm-completionInfo {
      max-width: 260px;
      padding: 8px 10px;
      font-size: 13px;
    }
  }
  .keyword {
    color: light-dark(#8236b4, #d2a8f5);
  }
  .string {
    color: light-dark(#27702a, #a5d68f);
  }
  .constant {
    color: light-dark(#a04900, #f3b27a);
  }
  .comment {
    color: light-dark(#5c6672, #9aa4b0);
  }
  .type {
    color: light-dark(#096c60, #6fd8c5);
  }
  .call {
    color: light-dark(#1f5bb8, #8fbcff);
  }
`;
