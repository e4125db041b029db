import { playgroundOf, type SourceFile } from "../../languages/mod.ts";
import type { WorldOptions } from "../../mod.ts";
import { checkRecording, type Recording } from "../../session/mod.ts";
import { parseWorld } from "../../text/mod.ts";
import { type CheckPlan, hideChecks } from "../checks/data/mod.ts";
import { type Executor, Failure, type Watch } from "../executor/mod.ts";
import type { Marking } from "../grading/mod.ts";
import { type KnownWorld, RECORD_RUN } from "../jobs/mod.ts";
import { groupBy, type OutputFiles } from "../submissions/mod.ts";
import { renderHandout } from "./handout.ts";
import { attributesOfAssignment, markingOfAssignment } from "./open.ts";
import { type LabFiles, renderPage } from "./page.ts";
import { findPublishingFaults } from "./publishable.ts";
import type { Assignment } from "./read.ts";
import { prepareStudentsCode, type StudentsCode } from "./students-code.ts";

const DEMO_STEPS = 300;
const DEMO_SEED = 1;
/** How many of each marked species a demo starts with, unless the assignment has `populations`. */
const DEMO_COUNT = 12;
/** The tournament's settings, and the lab's attributes that make sparring follow them. */
const SPARRING_ATTRIBUTES = { bystanders: "bystanders", steps: "match-steps", count: "match-count" };

/**
 * The students' page, and the pictures that its handout shows. It needs `PAGE_SCRIPTS` beside it.
 * @throws {Failure} if it would give the solution or a hidden check away, or would not work.
 */
export async function publishAssignment(
  executor: Executor,
  assignment: Assignment,
  watch: Watch = {},
): Promise<OutputFiles> {
  const marking = await markingOfAssignment(executor, assignment, watch);
  const code = await prepareStudentsCode(executor, assignment, marking, watch);
  const faults = findPublishingFaults(assignment, marking, code);
  if (faults.length) throw new Failure(["nothing was published.", ...faults].join("\n  "));
  const handout = await renderHandout(assignment);
  const page = renderPage({
    title: assignment.title ?? handout.title ?? `Critters of the ${marking.world.profile.name}`,
    handout: handout.html,
    demo: await recordDemo(executor, assignment, marking, code, watch),
    highlighted: marking.solution?.species.filter((name) => marking.plan.species!.includes(name)) ?? [],
    attributes: labAttributes(assignment, marking),
    files: labFiles(assignment, marking, code),
    checks: marking.checks,
  });
  return new Map([...handout.files, ["index.html", page]]);
}

function labAttributes(assignment: Assignment, { world }: Marking): Record<string, string> {
  const attributes = attributesOfAssignment(assignment, world.profile);
  for (const [key, attribute] of Object.entries(SPARRING_ATTRIBUTES)) {
    const value = assignment.flags.get(key)?.value;
    if (value) attributes[attribute] = value;
  }
  // The name outlives a change of title or starter, so students keep their drafts when it is published again.
  return { rules: world.profile.name, draft: `${world.profile.name}-assignment`, playground: "", ...attributes };
}

function labFiles({ world, support, checks = [] }: Assignment, marking: Marking, { starter }: StudentsCode): LabFiles {
  const plan: SourceFile = { name: "checks.json", text: JSON.stringify(visiblePlan(marking)) };
  const worldFiles = typeof world === "string" ? [] : world;
  return {
    starter,
    checks: [plan, ...checks],
    support: [...worldFiles, ...support],
  };
}

/** The plan with no trace of a hidden check. The stock ones are in the lab's script, and can only be switched off. */
function visiblePlan({ plan, checks }: Marking): CheckPlan {
  const hidden = checks.filter(({ isHidden }) => isHidden);
  // Each species' structure checks come in the order of its rules.
  const ruleChecks = groupBy(checks.filter(({ kind }) => kind === "structure"), ({ species }) => species);
  const structure = [...groupBy(plan.structure ?? [], ({ species }) => species)]
    .flatMap(([name, rules]) => rules.filter((_, index) => !ruleChecks.get(name)![index].isHidden));
  const species = [...new Set(checks.filter(({ isHidden }) => !isHidden).map((check) => check.species))];
  return {
    species,
    stock: Array.isArray(plan.stock) ? plan.stock.filter((name) => species.includes(name)) : plan.stock,
    derived: hideChecks(plan.derived ?? [], hidden.map(({ id }) => id)),
    structure,
    without: hidden.filter(({ kind }) => kind === "stock").map(({ id }) => id),
    options: plan.options,
  };
}

/** The solution at work, as frames. */
async function recordDemo(
  executor: Executor,
  assignment: Assignment,
  { world, solution, solutionWorld, plan }: Marking,
  { support }: StudentsCode,
  { signal }: Watch,
): Promise<Recording> {
  const { profile } = world;
  const programs = [support, solution].filter((program) => program !== undefined);
  const own = [...world.otherSpecies, ...programs.flatMap(({ species }) => species)];
  const attributes = attributesOfAssignment(assignment, profile);
  const { options: given } = parseWorld(attributes, own, profile);
  const marked = plan.species!.filter((name) => own.includes(name) || profile.species.includes(name));
  const options = { ...demoOptions(world, marked, given), ...given, seed: DEMO_SEED };
  const lineup = { world: solutionWorld ?? world.source, entrants: programs.map((program) => ({ program })) };
  try {
    const input = { lineup, start: { rules: profile.name, options }, steps: DEMO_STEPS };
    return checkRecording(await executor.run(RECORD_RUN, input, { signal }));
  } catch (error) {
    throw error instanceof Failure ? new Failure(`the demo cannot be recorded. ${error.message}`) : error;
  }
}

/** A small world with the marked species in it, for whatever the assignment does not lay out itself. */
function demoOptions({ profile, target }: KnownWorld, marked: string[], given: WorldOptions): WorldOptions {
  const { populations: usual = profile.populations, ...ground } = playgroundOf(target);
  const others = Object.entries(usual).filter(([name]) => profile.species.includes(name));
  const populations = Object.fromEntries([...marked.map((name) => [name, DEMO_COUNT]), ...others]);
  const hasGround = given.map || given.width || given.height;
  return { ...!hasGround && ground, ...!given.place && { populations } };
}
