import { doubleBits, toInt, wrapLong } from "./numbers.ts";
import { hash, JavaObject } from "./objects.ts";

/** Each method takes a place as another point, or as two numbers. */
export class Point extends JavaObject {
  static override javaName = "java.awt.Point";
  x = 0;
  y = 0;

  constructor(x: Point | number = 0, y = 0) {
    super();
    this.setLocation(x, y);
  }

  static distanceSq(x1: number, y1: number, x2: number, y2: number): number {
    return (x1 - x2) * (x1 - x2) + (y1 - y2) * (y1 - y2);
  }

  static distance(x1: number, y1: number, x2: number, y2: number): number {
    return Math.sqrt(Point.distanceSq(x1, y1, x2, y2));
  }

  getX(): number {
    return this.x;
  }

  getY(): number {
    return this.y;
  }

  getLocation(): Point {
    return new Point(this);
  }

  setLocation(x: Point | number, y: number): void {
    if (typeof x !== "number") return this.move(x.x, x.y);
    this.move(toInt(Math.floor(x + 0.5)), toInt(Math.floor(y + 0.5)));
  }

  move(x: number, y: number): void {
    this.x = x;
    this.y = y;
  }

  translate(dx: number, dy: number): void {
    this.move((this.x + dx) | 0, (this.y + dy) | 0);
  }

  distanceSq(x: Point | number, y: number): number {
    return typeof x === "number" ? Point.distanceSq(this.x, this.y, x, y) : this.distanceSq(x.x, x.y);
  }

  distance(x: Point | number, y: number): number {
    return Math.sqrt(this.distanceSq(x, y));
  }

  override equals(other: unknown): boolean {
    return other instanceof Point && other.x === this.x && other.y === this.y;
  }

  override hashCode(): number {
    return hash(doubleBits(this.x) ^ wrapLong(doubleBits(this.y) * 31n));
  }

  override toText(): string {
    return `java.awt.Point[x=${this.x},y=${this.y}]`;
  }
}
