// What checks and messages call things.
import type { Call } from "../../../worlds/course/checking/mod.ts";
import { Effect, isEffect, isLook, layerEffects, type Offset, type Setting } from "./terms.ts";

/** What one method or effect is about. */
export interface Topic {
  /** The last part of its check's id. */
  key: string;
  /** What one answer is called. */
  noun: string;
}

const TOPICS: Record<string, Topic> = {
  getColor: { key: "color", noun: "colour" },
  toString: { key: "glyph", noun: "glyph" },
  getMove: { key: "moves", noun: "move" },
  getMoveDirection: { key: "moves", noun: "move" },
  getAttack: { key: "attack", noun: "attack" },
  fight: { key: "attack", noun: "attack" },
  eat: { key: "eating", noun: "eat()" },
  getFoodType: { key: "food", noun: "food" },
  getSpeed: { key: "speed", noun: "speed" },
  [Effect.Step]: { key: "moves", noun: "move" },
  [Effect.Turn]: { key: "turning", noun: "turn" },
  [Effect.Target]: { key: "moves", noun: "destination" },
  [Effect.Kills]: { key: "kills", noun: "kill" },
  [Effect.Offspring]: { key: "offspring", noun: "offspring" },
  [Effect.Fate]: { key: "fate", noun: "fate" },
};

const CHECK_NAMES: Record<string, string> = {
  color: "has the right colour",
  glyph: "shows the right glyph",
  moves: "moves as it should",
  turning: "turns as it should",
  attack: "attacks as it should",
  eating: "eats when it should",
  food: "eats the right food",
  speed: "has the right speed",
  kills: "kills as it should",
  offspring: "breeds as it should",
  fate: "lives and dies as it should",
  arguments: "gets its arguments from the world",
};

export function isUsualQuestion(method: string): boolean {
  return Object.hasOwn(TOPICS, method);
}

/** Whether the rules ask this as a matter of routine, so that a call tells nothing of what has happened. */
export function isRoutine(method: string): boolean {
  return isLook(method) || method === "getSpeed" || method === "getFoodType";
}

/** Whether a call marks an event. A stock world's `turn` is no such call either. */
export function isOccasional(method: string): boolean {
  return !isRoutine(method) && !isEffect(method) && method !== "act";
}

export function topicOf(method: string, layers: readonly string[]): Topic {
  if (isUsualQuestion(method)) return TOPICS[method];
  const layer = layers.find((name) => layerEffects(name).includes(method));
  if (!layer) return { key: method, noun: `${method}()` };
  return { key: layer, noun: `${layer} where it ${method === layerEffects(layer)[0] ? "began" : "ended"}` };
}

/** The name of the derived check with this key, which is about `method` first of all. */
export function checkNameFor(key: string, method: string): string {
  if (Object.hasOwn(CHECK_NAMES, key)) return CHECK_NAMES[key];
  return key === method ? `answers ${method}() as it should` : `changes the ${key} as it should`;
}

/** Which answer of a life a call is: "move 4", "glyph at birth", "attack on a hippo". `count` is from 1. */
export function labelOfCall({ method, step, given }: Call, count: number, setting: Setting): string {
  const { noun } = topicOf(method, setting.layers);
  if (isLook(method)) return `${noun} ${step === 0 ? "at birth" : `after step ${step}`}`;
  if (noun === "move") return `move ${count}`;
  if (noun === "attack") return `attack on ${labelOfOpponent(given, setting)} in step ${step}`;
  return `${given === "" ? noun : `${method}(${given})`} in step ${step}`;
}

export function labelOfOpponent(given: string | number, { setup }: Setting): string {
  return setup.strangers.find(({ species }) => species === given)?.label ?? `${given}`;
}

export function withArticle(noun: string): string {
  return `${/^[aeiou]/i.test(noun) ? "an" : "a"} ${noun}`;
}

/** "to its north", "3 cells in front". The offset is from the critter's own point of view. */
export function placeName([dx, dy]: Offset, { description: { facing } }: Setting): string {
  if (dx === 0 && dy === 0) return "beneath it";
  const [up, right, down, left] = facing ? ["front", "right", "back", "left"] : ["north", "east", "south", "west"];
  const along = dy < 0 ? up : down;
  const across = dx < 0 ? left : right;
  const distance = Math.max(Math.abs(dx), Math.abs(dy));
  if (dx !== 0 && dy !== 0) {
    return distance === 1
      ? `to its ${along}-${across}`
      : `${Math.abs(dy)} ${along} and ${Math.abs(dx)} ${across} of it`;
  }
  const side = dx === 0 ? along : across;
  const place = { front: "in front", back: "behind it" }[side] ?? `to its ${side}`;
  return distance === 1 ? place : `${distance} cells ${place}`;
}
