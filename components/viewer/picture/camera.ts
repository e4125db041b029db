/** The largest that zooming makes a cell, in CSS pixels. */
const LARGEST_CELL = 64;

export type Point = [x: number, y: number];

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(value, max));
}

/** Cells are a whole number of device pixels wide, so that they are even and sharp, or else smaller than one. */
export function snap(scale: number): number {
  return Math.floor(scale) || scale;
}

/** How the world lies on the canvas. Lengths are in the canvas's pixels. */
export interface Viewport {
  worldWidth: number;
  worldHeight: number;
  /** The side of a cell. */
  cell: number;
  /** The length of a CSS pixel. */
  pixel: number;
  /** How far the canvas's corner is from the world's. */
  left: number;
  top: number;
  /** The cells that are wholly or partly in view. */
  firstX: number;
  firstY: number;
  columns: number;
  rows: number;
}

/** Which cells are in view, and how large. */
export class Camera {
  zoom = 1;
  /** The point of the world that is in the middle. */
  x = 0;
  y = 0;
  /** How many cells are in view. */
  columns = 1;
  rows = 1;
  /** Device pixels to a cell. */
  #scale = 1;
  #maxZoom = 1;
  #worldWidth = 1;
  #worldHeight = 1;

  /** The side of a cell, in CSS pixels. */
  get cellSize(): number {
    return this.#scale / devicePixelRatio;
  }

  get viewport(): Viewport {
    const cell = Math.ceil(this.#scale);
    const left = Math.round((this.x - this.columns / 2) * cell);
    const top = Math.round((this.y - this.rows / 2) * cell);
    return {
      worldWidth: this.#worldWidth,
      worldHeight: this.#worldHeight,
      cell,
      pixel: cell / this.cellSize,
      left,
      top,
      firstX: Math.floor(left / cell),
      firstY: Math.floor(top / cell),
      columns: this.columns + Math.sign(left % cell),
      rows: this.rows + Math.sign(top % cell),
    };
  }

  /** Fits a world into a space that is given in device pixels. */
  fitInto(spaceWidth: number, spaceHeight: number, width: number, height: number): void {
    const whole = Math.min(spaceWidth / width, spaceHeight / height);
    const cellsIn = (space: number): number => Math.floor(space / this.#scale + 0.01);
    this.#worldWidth = width;
    this.#worldHeight = height;
    this.#maxZoom = LARGEST_CELL * devicePixelRatio / whole;
    this.#scale = snap(whole * this.zoom);
    this.columns = clamp(cellsIn(spaceWidth), 1, width);
    this.rows = clamp(cellsIn(spaceHeight), 1, height);
    this.panBy(0, 0);
  }

  /** Zooms in or out, and keeps a point of the world where it is. */
  zoomBy(factor: number, [x, y]: readonly number[] = [this.x, this.y]): void {
    const zoom = clamp(this.zoom * factor, 1, this.#maxZoom);
    const pull = 1 - this.zoom / zoom;
    this.zoom = zoom;
    this.x += (x - this.x) * pull;
    this.y += (y - this.y) * pull;
  }

  /** Moves by so many cells, as far as the edge of the world allows. */
  panBy(across: number, down: number): void {
    this.x = clamp(this.x + across, this.columns / 2, this.#worldWidth - this.columns / 2);
    this.y = clamp(this.y + down, this.rows / 2, this.#worldHeight - this.rows / 2);
  }

  /** Pans just enough to bring a cell into the middle half of the view. */
  reveal(x: number, y: number): void {
    this.x = clamp(this.x, x - this.columns / 4, x + 1 + this.columns / 4);
    this.y = clamp(this.y, y - this.rows / 4, y + 1 + this.rows / 4);
    this.panBy(0, 0);
  }

  /** Goes a share of the way to a point, or all of it if that is out of view. Tells whether it moved visibly. */
  approach([x, y]: Point, share: number): boolean {
    const [oldX, oldY] = [this.x, this.y];
    const isInView = Math.abs(x - oldX) <= this.columns / 2 && Math.abs(y - oldY) <= this.rows / 2;
    const pull = isInView ? share : 1;
    this.panBy((x - oldX) * pull, (y - oldY) * pull);
    return Math.hypot(this.x - oldX, this.y - oldY) * this.#scale > 0.1;
  }
}
