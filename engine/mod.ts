/**
 * The simulations of critter-world, with no dependency and no DOM.
 * @module
 */
export type { Agent, AgentClass } from "./core/agent.ts";
export { constantName, Direction } from "./core/constants.ts";
export type { Census, Terrain } from "./core/census.ts";
export type { Description, LayerDescription, OptionDescription } from "./core/description.ts";
export type { WorldEvent } from "./core/events.ts";
export type { WorldProfile } from "./core/profile.ts";
export { OptionError, RulesError, SpeciesError } from "./core/errors.ts";
export type { Ground } from "./core/grid.ts";
export type { Input } from "./core/inputs.ts";
export type { Placement, Traits, WorldOptions } from "./core/options.ts";
export type { Random } from "./core/random.ts";
export type { FateListener } from "./core/run.ts";
export type { Snapshot } from "./core/snapshot.ts";
export type { Tally } from "./core/population.ts";
export type { RunRecord, World } from "./core/world.ts";
export * from "./worlds/arena/mod.ts";
export { Attack } from "./worlds/attack.ts";
export * from "./worlds/city/mod.ts";
export * from "./worlds/forage/mod.ts";
export * from "./worlds/kingdom/mod.ts";
export { replay, type ReplayOptions } from "./worlds/replay.ts";
export { type WorldClass, worlds } from "./worlds/worlds.ts";
export * from "./worlds/zoo/mod.ts";
