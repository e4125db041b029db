// A Java class that extends `World` becomes a call of `defineWorld`.
import { fail } from "../errors.ts";
import type { JavaClass } from "../model/model.ts";
import { guarded } from "./boundary.ts";
import { quote } from "./constants.ts";
import type { ProgramContext } from "./context.ts";
import { hooksOf } from "./hooks.ts";
import { initialization } from "./statics.ts";

/** `species` is the code of an object with the world's species. */
export function defineWorldCall(world: JavaClass, species: string, program: ProgramContext): string {
  const { compilation } = program;
  const { at } = world.declaration;
  const constructor = world.methods.find(({ isConstructor, parameters }) => isConstructor && !parameters.length) ??
    fail(at, `${world.name} needs a constructor without parameters`);
  const rules = hooksOf(world, compilation).map(({ declared }) => quote(declared.name));
  const made = `new ${world.js}().${constructor.key}()`;
  const definition = `${made}.toDefinition(${quote(worldName(world))}, ${species}, [${rules.join(", ")}])`;
  return compilation.origins.mark(at) + guarded(`${initialization(world, program)}; defineWorld(${definition});`);
}

/** `StarvingCity` is `starving-city`. */
function worldName({ name }: JavaClass): string {
  return name.replace(/(?<=[a-z\d])(?=[A-Z])|_/g, "-").toLowerCase();
}
