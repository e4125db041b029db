// Refuses a wrong definition at once, with its cause.
import { Agent } from "./agent.ts";
import { checkOption, type Description, type LayerDescription, type OptionDescription } from "./description.ts";
import { expectOneOf, fail, oneOf, refuse, shaped, whole } from "./errors.ts";
import { COMMON_OPTIONS, MAX_SIDE } from "./options.ts";
import { MAX_AGENTS } from "./population.ts";
import { HOOKS } from "./rules.ts";
import { withSpecies } from "./species-fault.ts";
import { World } from "./world.ts";

const KEYS = "name extends species width height speed populations edges neighbors shared facing ground options " +
  "layers traits bases required quiet amendment rules";
/** An option is also an attribute and a flag, so it cannot have the name of one that every world has. */
const TAKEN = "rules size replay speed startStep controls tool view paused loop labels embed sliders highlight " +
  "id class style title hidden lang dir slot steps count vary out format help";
/** Every snapshot has these. */
const FACTS = ["id", "species", "x", "y", "glyph", "color", "facing"];
const LARGEST_LAYER_VALUE = 2 ** 30;
const MAX_LAYERS = 16;

export function checkKeys(definition: { extends?: unknown }): void {
  for (const key in definition) oneOf(key, key, [...KEYS.split(" "), ...HOOKS], "a part of a definition");
  const parent = definition.extends;
  const isWorld = typeof parent === "function" && parent.prototype instanceof World;
  if ("extends" in definition && !isWorld) refuse("extends", "a world, such as Zoo", parent);
}

export function checkDescription(description: Description): Description {
  const { name, width, height, speed, edges, neighbors, ground } = description;
  if (typeof name !== "string" || !/^[a-z][a-z\d-]{0,39}$/.test(name)) {
    refuse("name", "a word of lower-case letters, digits and hyphens", name, "a world's name");
  }
  whole("width", width, 1, MAX_SIDE);
  whole("height", height, 1, MAX_SIDE);
  if (!(typeof speed === "number" && speed > 0)) refuse("speed", "a number above 0", speed);
  oneOf("edges", edges, ["wrap", "walls"]);
  expectOneOf(neighbors, [8, 4], "neighbors");
  expectOneOf(description.shared, [true, false], "shared");
  expectOneOf(description.facing, [true, false], "facing");
  if (ground !== undefined) oneOf("ground", ground, ["grass", "food", "wall"]);
  if (ground === "wall" && edges !== "walls") fail("ground", 'ground: "wall" needs edges: "walls"');
  checkSpecies(description);
  for (const [name, option] of Object.entries(description.options)) checkOwnOption(name, option);
  whole("layers", Object.keys(description.layers).length, 0, MAX_LAYERS, "the number of layers");
  for (const [name, layer] of Object.entries(description.layers)) checkLayer(name, layer, description);
  for (const trait of description.traits) checkName("traits", "a trait", trait, FACTS);
  return description;
}

function checkName(option: string, subject: string, name: unknown, taken: readonly string[]): void {
  if (typeof name !== "string" || !/^[a-z][a-zA-Z\d]*$/.test(name)) {
    refuse(option, "a word in camel case, such as birthRate", name, `the name of ${subject}`);
  }
  if (taken.includes(name) || name in Object.prototype) {
    fail(option, `${subject} cannot be named ${name}: that is taken`);
  }
}

function checkSpecies(description: Description): void {
  const { species, populations, bases, required, quiet } = description;
  const names = Object.keys(species);
  if (!names.length) fail("species", "a world needs at least one species, as in species: { rabbit: Rabbit }");
  for (const [name, Base] of Object.entries(shaped("bases", bases))) {
    if (Base !== Agent && !(Base?.prototype instanceof Agent)) {
      refuse("bases", "a class that extends Agent", Base, name);
    }
  }
  shaped("required", required, "array");
  shaped("quiet", quiet, "array");
  withSpecies(description, species);
  for (const [name, count] of Object.entries(populations)) {
    oneOf("populations", name, names, "a species");
    whole("populations", count, 0, MAX_AGENTS, `the count of ${name}`);
  }
}

function checkOwnOption(name: string, option: OptionDescription): void {
  checkName("options", "an option", name, [...COMMON_OPTIONS, ...TAKEN.split(" ")]);
  if (typeof option !== "object" || !option) refuse("options", "an object such as { default: 0.1 }", option, name);
  for (const key in option) oneOf("options", key, ["default", "min", "max", "fixed"], `a part of ${name}`);
  const { default: usual, min = 0, max, fixed } = option;
  if (max === undefined && usual! > 1) fail("options", `${name} needs a max: without one, it is a chance from 0 to 1`);
  if (!(Number.isFinite(min) && Number.isFinite(max ?? 1) && min < (max ?? 1))) {
    fail("options", `the min of ${name} must be a number below its max`);
  }
  if (usual !== undefined || !fixed) checkOption("options", option, usual, `the default of ${name}`);
}

function checkLayer(name: string, layer: LayerDescription, { species }: Description): void {
  // A layer is also a tool, as each species is.
  checkName("layers", "a layer", name, ["inspect", ...Object.keys(species)]);
  if (typeof layer !== "object" || !layer) {
    refuse("layers", 'an object such as { max: 9, color: "green" }', layer, name);
  }
  for (const key in layer) oneOf("layers", key, ["max", "color"], `a part of ${name}`);
  whole("layers", layer.max, 1, LARGEST_LAYER_VALUE, `the max of the layer ${name}`);
  if (typeof layer.color !== "string") refuse("layers", "a CSS colour", layer.color, `the color of the layer ${name}`);
}
