import { css, type CSSResult } from "lit";

/** The inspector and the messages. */
export const reportStyles: CSSResult = css`
  [part=inspector] {
    background: color-mix(in srgb, var(--_accent) 7%, var(--_surface));
    overflow-wrap: anywhere;
    > p {
      flex: 1;
    }
    .fight {
      flex-basis: 100%;
      margin-bottom: 2px;
      font-size: 13px;
    }
    dl {
      display: flex;
      flex-wrap: wrap;
      gap: 2px 16px;
      width: 100%;
      font-size: 13px;
    }
    dl div {
      display: flex;
      gap: 5px;
    }
  }

  [part=stage] > [part=inspector] {
    top: 10px;
    width: min(270px, 46%);
    max-height: calc(100% - 20px);
    padding: 4px 4px 10px 12px;
    overflow: hidden auto;
    border: 1px solid var(--_line);
    border-radius: 10px;
    box-shadow: 0 4px 16px #0003;
    font-size: 13px;
    &.left {
      left: 10px;
    }
    &.right {
      right: 10px;
    }
  }

  [part=notice] {
    padding: 10px 12px;
    background: color-mix(in srgb, #e0a030 18%, var(--_surface));
    font-size: 13px;
  }
  [part=error] {
    display: grid;
    gap: 6px;
    padding: 16px;
    overflow-wrap: anywhere;
    b {
      color: var(--_danger);
    }
  }
`;
