import { OptionError, type WorldClass, type WorldProfile, worlds } from "../../engine/mod.ts";
import { type Attributes, parseProfile, parseRules, profileOf, stockWorld } from "../../engine/text/mod.ts";

/** The event, on the window, that says that a world has been registered. */
export const REGISTERED = "critter-world-registered";

/** A page may load two copies of the script, and use the function of one with the elements of the other. */
function registered(): Map<string, WorldClass> {
  const page = globalThis as { [key: symbol]: Map<string, WorldClass> | undefined };
  return page[Symbol.for("critter-world.worlds")] ??= new Map();
}

/**
 * Makes a world from `defineWorld` known to the page's elements, under its name: `<critter-world rules="meadow">`.
 * The tag may come before or after the call. Another world of the same name takes its place.
 * @throws {OptionError} if it is no world, or has a stock world's name.
 */
export function registerWorld(World: WorldClass): void {
  const name = typeof World === "function" && World.description?.name;
  if (!name) refuse("registerWorld takes the class that defineWorld returns");
  if (Object.hasOwn(worlds, name) && worlds[name] !== World) refuse(`"${name}" is a stock world; choose another name`);
  if (worlds[name] !== World) registered().set(name, World);
  globalThis.dispatchEvent?.(new Event(REGISTERED));
}

/** The registered or stock world of this name. */
export function findWorld(rules: string): WorldClass {
  return registered().get(rules) ?? stockWorld(rules);
}

/**
 * The stock or registered world that the attributes ask for; nothing, if the page may yet register it as it loads.
 * @throws {TextError}
 */
export function pagesProfile(attributes: Attributes): WorldProfile | undefined {
  const rules = parseRules(attributes);
  const isKnown = registered().has(rules) || Object.hasOwn(worlds, rules);
  if (!isKnown && document.readyState !== "complete") return undefined;
  try {
    return parseProfile(attributes, [...registered().values()].map(({ description }) => profileOf(description)));
  } catch (error) {
    const refusal = error as Error;
    if (!refusal.message.endsWith("?")) refusal.message += "; a world of your own needs registerWorld";
    throw refusal;
  }
}

export function registeredWorld(rules: string): WorldClass | undefined {
  return registered().get(rules);
}

function refuse(message: string): never {
  throw Object.assign(new OptionError(message), { option: "world" });
}
