import { css, type CSSResult } from "lit";

/** The legend and the chart. */
export const scoreboardStyles: CSSResult = css`
  [part=legend] {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 208px), 1fr));
    gap: 2px 6px;
    margin: 0;
    padding: 8px;
    li {
      display: flex;
      align-items: center;
      gap: 8px;
      padding: 4px;
      border-radius: 10px;
      outline-offset: -1px;
    }
    .chosen,
    .leader {
      background: var(--_soft);
    }
    .leader {
      box-shadow: inset 0 0 0 2px var(--_accent);
    }
    .badge {
      display: flex;
      flex: none;
      width: 2.4em;
      padding: 3px;
      border-radius: 9px;
      background: var(--_ground);
    }
    /* A wide box is often a projector. */
    .wide & {
      font-size: 19px;
    }
    .gone .token {
      opacity: 0.4;
    }
    div {
      flex: 1;
      min-width: 0;
    }
    p {
      display: flex;
      align-items: baseline;
      gap: 6px;
      margin: 0;
    }
    b {
      font-size: 1.22em;
      font-weight: 700;
      line-height: 1.1;
    }
    bdi,
    small {
      display: block;
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
    small {
      color: var(--_muted);
      font-size: max(11px, 0.66em);
    }
    button {
      height: 26px;
      padding: 0 5px;
      direction: ltr;
      font-size: 12px;
    }
  }
  .badge,
  [part=chart] {
    forced-color-adjust: none;
    print-color-adjust: exact;
  }
  .token {
    width: 100%;
  }

  [part=chart] {
    --_label-width: 78px;
    display: grid;
    flex: none;
    grid-template-columns: auto 1fr;
    gap: 3px 6px;
    padding: 16px calc(var(--_label-width) + 6px) 6px 12px;
    border-top: 1px solid var(--_line);
    background: var(--_ground);
    color: var(--_muted);
    direction: ltr;
    font-size: 11px;
    .wall & {
      --_muted: #aab;
    }
    p {
      display: flex;
      justify-content: space-between;
      margin: 0;
      &:first-child {
        flex-direction: column;
        margin: -6px 0;
        text-align: right;
        :nth-child(2) {
          align-self: end;
          writing-mode: sideways-lr;
        }
      }
      &:last-child {
        grid-column: 2;
      }
    }
    .plot {
      position: relative;
      box-shadow: 0 1px #8886;
      > * {
        position: absolute;
      }
      > svg {
        width: 100%;
        height: 100%;
        overflow: visible;
        fill: none;
        * {
          vector-effect: non-scaling-stroke;
        }
      }
    }
    polyline {
      stroke-width: 2.25;
      stroke-linecap: round;
      stroke-linejoin: round;
    }
    .receded {
      opacity: 0.3;
    }
    .rule {
      stroke: #8882;
    }
    .present {
      stroke: #8888;
    }
    .future {
      fill: var(--_ground);
      opacity: 0.65;
    }
    .end {
      display: flex;
      align-items: center;
      gap: 3px;
      width: var(--_label-width);
      height: 16px;
      margin: -8px 0 0 3px;
      font-weight: 600;
      .token {
        flex: none;
        width: 16px;
      }
    }
    .wide & {
      flex: 1 0 auto;
      grid-template-rows: 1fr auto;
    }
    /* The words on options' changes stand in rows above the plot, clear of the highest end label. */
    &:has(.row-0) {
      padding-top: 28px;
    }
    &:has(.row-1) {
      padding-top: 41px;
    }
    .change {
      top: -8px;
      bottom: 0;
      width: 30%;
      border-left: 1px dashed;
      &.late {
        border-right: 1px dashed;
        border-left: 0;
        text-align: right;
        translate: -100%;
      }
      span {
        display: block;
        margin-top: -15px;
        line-height: 13px;
      }
      .row-1 {
        margin-top: -28px;
      }
    }
    :is(.end, .change) span {
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
  }
`;
