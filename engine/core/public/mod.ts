/**
 * The core's public names. The stock worlds import nothing else, so a user's world can do all that they do.
 * @module
 */
export { actInRandomOrder, Actor } from "../actor.ts";
export { Agent, type AgentClass, type BaseClass, type Kind } from "../agent.ts";
export type { Cell, Ground } from "../board.ts";
export type { Census, Terrain } from "../census.ts";
export { COMPASS, type Constant, constantName, constants, Direction } from "../constants.ts";
export { defineWorld } from "../define.ts";
export type { Variation, WorldClass, WorldDefinition } from "../definition.ts";
export type { Amendment, Description, LayerDescription, OptionDescription } from "../description.ts";
export { turned } from "../directions.ts";
export { expectOneOf, OptionError, RulesError, SpeciesError } from "../errors.ts";
export type { FateListener, WorldEvent } from "../events.ts";
export { currentGrid, type Grid } from "../grid.ts";
export type { Block } from "../grid-cells.ts";
export type { Input } from "../inputs.ts";
export type { MoveRules } from "../moves.ts";
export type { Placement, Traits, WorldOptions } from "../options.ts";
export type { Tally } from "../population.ts";
export type { WorldProfile } from "../profile.ts";
export { question } from "../questions.ts";
export type { Random } from "../random.ts";
export type { ReplayOptions } from "../replay.ts";
export type { Achievements, Hooks } from "../rules.ts";
export type { SingleMoveRules } from "../single-moves.ts";
export type { Snapshot } from "../snapshot.ts";
export type { Trait } from "../trait.ts";
export type { WalkRules } from "../walks.ts";
export type { RunRecord, World } from "../world.ts";
