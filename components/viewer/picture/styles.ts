import { css, type CSSResult } from "lit";

/** The picture's colours. The element around it has the world's kind of ground as a class. */
export const pictureStyles: CSSResult = css`
  [part=frame] {
    --_ground: var(--critter-ground, light-dark(#fcfbf7, #111317));
    --_growth: var(--critter-grass, light-dark(#e0efcf, #18291d));
    &.food {
      --_growth: var(--critter-food, light-dark(#f7cd6b, #6e4f0c));
    }
    &.wall {
      --_ground: var(--critter-street, #000);
      --_growth: var(--critter-barricade, #e0a030);
    }
  }
  /* The picture reads its colours from here; the transition tells it when they change. */
  canvas {
    max-width: 100%;
    border: 0 solid var(--_growth);
    border-left-color: var(--critter-wall, #474c55);
    background: var(--_ground);
    box-shadow: 0 0 0 1px var(--_line);
    color: var(--_accent);
    transition: 1ms;
    transition-property: color, background-color, border-color;
    cursor: crosshair;
    touch-action: pan-x pan-y;
    forced-color-adjust: none;
    print-color-adjust: exact;
    .wall & {
      color: var(--critter-accent, #5fd4bf);
    }
    &.held {
      touch-action: none;
    }
  }
`;
