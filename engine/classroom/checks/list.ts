// Turns a plan into checks to run.
import { intendedSpecies, type Program } from "../../languages/program/mod.ts";
import type { Check, Test } from "../../worlds/course/checking/mod.ts";
import { courses } from "../../worlds/courses.ts";
import { LoadError } from "../explain/mod.ts";
import {
  checkId,
  type CheckKind,
  type CheckPlan,
  type CheckResult,
  type CheckTitle,
  type Observation,
  OBSERVATION_VERSION,
  OWN_SPECIES,
  type StructureRule,
} from "./data/mod.ts";
import { compare } from "./derived/compare.ts";
import { Examiner, type Venue, type Verdict } from "./examiner.ts";
import { fail } from "./expect.ts";
import { checkNameFor } from "./lives/names.ts";
import { settingOf } from "./lives/terms.ts";
import { Trials } from "./lives/trials.ts";
import { checkDesign, type DesignRule, nameOfDesignRule } from "./own-species.ts";
import { checkOutline, nameOfOutlineRule } from "./structure.ts";
import type { Subject } from "./subject.ts";
import { createTest, NOT_KEPT } from "./test.ts";

export interface CheckOptions extends CheckPlan, Venue {}

/** A check that has not run yet. */
export interface PendingCheck extends CheckTitle {
  run(): CheckResult;
}

interface Draft {
  kind: CheckKind;
  species: string;
  key: string;
  name: string;
  judge(): Verdict;
}

/**
 * The checks that apply to a program, each species' together, to run one by one. Listing them runs none of its code.
 * @throws if an instructor's checks do not load: give that and `options.checks` to `explain`.
 */
export function listChecks(program: Program, options: CheckOptions = {}): PendingCheck[] {
  const examiner = new Examiner(program, options);
  const wanted = options.species?.map((name) => name.toLowerCase());
  const behaviour = [
    ...stockChecks(examiner, options),
    ...derivedChecks(examiner, options.derived ?? []),
    ...options.checks ? writtenChecks(examiner, options.checks) : [],
  ];
  const named = [...behaviour, ...options.structure ?? []].map(({ species }) => species.toLowerCase());
  const structure = (options.structure ?? []).map((rule) => structureCheck(examiner, rule, named, options));
  const drafts = [...behaviour, ...structure]
    .filter(({ species }) => !wanted || wanted.includes(species) || species === OWN_SPECIES);
  const grouped = [...Map.groupBy(drafts, ({ species }) => species).values()].flat();
  return withIds(grouped).filter(({ id }) => !options.without?.includes(id));
}

/** Runs the checks that apply to a program. */
export function runChecks(program: Program, options?: CheckOptions): CheckResult[] {
  return listChecks(program, options).map((check) => check.run());
}

function withIds(drafts: readonly Draft[]): PendingCheck[] {
  const uses = new Map<string, number>();
  return drafts.map(({ kind, species, key, name, judge }) => {
    const plain = checkId(species, key);
    const use = (uses.get(plain) ?? 0) + 1;
    uses.set(plain, use);
    const title = { id: use === 1 ? plain : `${plain}-${use}`, kind, species, name };
    return { ...title, run: () => ({ ...title, ...judge() }) };
  });
}

/** Keeps only the last species' value, as its lives take room and its checks come together. */
function lastOnly<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  let last: { key: Key; value: Value } | undefined;
  return (key) => {
    if (last?.key !== key) last = { key, value: make(key) };
    return last.value;
  };
}

function runBody(check: Check, test: Test): void {
  if (check(test) === false) fail(NOT_KEPT);
}

function stockChecks(
  examiner: Examiner,
  { checks, derived, stock = !checks && !derived, species }: CheckPlan,
): Draft[] {
  const { source, program } = examiner;
  if (!stock || typeof source !== "string") return [];
  const chosen = (stock === true ? species ?? intendedSpecies(program) : stock).map((name) => name.toLowerCase());
  const testOf = lastOnly((name: string) => createTest(examiner.subjectFor(name, true), examiner.stock));
  return courses[source].checks.list.filter((each) => chosen.includes(each.species)).map(({ check, ...each }) => {
    return {
      ...each,
      kind: "stock",
      judge: () => examiner.judge(each.species, () => runBody(check, testOf(each.species))),
    };
  });
}

function derivedChecks(examiner: Examiner, observations: readonly Observation[]): Draft[] {
  if (observations.some(({ version }) => version !== OBSERVATION_VERSION)) {
    throw loadError("These checks were derived by another version of critter-world. Publish the assignment again.");
  }
  return [...Map.groupBy(observations, ({ species }) => species)].flatMap(([species, alternatives]) => {
    const trialsOf = trialsFor(examiner);
    const [{ aspects }] = alternatives;
    return [...Map.groupBy(aspects, ({ key }) => key)].map(([key, [{ method }]]): Draft => {
      const judgeBy = (observation: Observation): Verdict =>
        examiner.judge(species, () => {
          for (const aspect of observation.aspects) if (aspect.key === key) compare(trialsOf(observation), aspect);
        });
      const telling = alternatives.filter((each) => each.aspects.some((aspect) => aspect.key === key));
      return { kind: "derived", species, key, name: checkNameFor(key, method), judge: () => anyOf(telling, judgeBy) };
    });
  });
}

function trialsFor(examiner: Examiner): (observation: Observation) => Trials {
  const made = new Map<Observation, Trials>();
  return (observation) => {
    const { species, setup, isBorrowing } = observation;
    if (!made.has(observation)) {
      const setting = settingOf(species, setup, examiner.open(1).World.description);
      made.set(observation, new Trials(examiner.subjectFor(species, !isBorrowing), setting));
    }
    return made.get(observation)!;
  };
}

/** The first verdict that is a pass; without one, the first of all. */
function anyOf<Item>([first, ...others]: readonly Item[], judge: (item: Item) => Verdict): Verdict {
  const verdict = judge(first);
  return !verdict.passed && others.some((item) => judge(item).passed) ? { passed: true, message: "" } : verdict;
}

function writtenChecks(examiner: Examiner, checks: Program): Draft[] {
  const world = examiner.open(1);
  const within = typeof examiner.source === "string" ? undefined : world;
  const testOf = lastOnly((name: string) => createTest(examiner.subjectFor(name, false, within), examiner.stock));
  const drafts: Draft[] = [];

  function check(name: unknown, rule: unknown, body: unknown): void {
    if (typeof name !== "string" || typeof rule !== "string" || typeof body !== "function") {
      throw new TypeError(
        'check() takes a species, a name and a function: check("rabbit", "the rule", (test) => { … })',
      );
    }
    const species = name.toLowerCase();
    const judge = (): Verdict => examiner.judge(species, () => runBody(body as Check, testOf(species)), checks);
    drafts.push({ kind: "written", species, key: rule, name: rule, judge });
  }

  world.load(checks, { globals: { check } });
  if (drafts.length > 0) return drafts;
  const message = 'There are no checks here yet. Write one as check("rabbit", "the rule", (test) => { … }).';
  throw loadError(message, checks.origins.find(Boolean)?.[0]);
}

function loadError(message: string, file?: string): LoadError {
  return new LoadError(message, { severity: "error", message, file });
}

function isDesignRule(rule: StructureRule): rule is DesignRule {
  return ["exists", "original", "beats"].includes(rule.rule);
}

/** `named` are the species that the plan has checks for. None of them is the student's own. */
function structureCheck(examiner: Examiner, rule: StructureRule, named: string[], plan: CheckPlan): Draft {
  const species = rule.species.toLowerCase();
  const key = "method" in rule ? `${rule.rule} ${rule.method}` : rule.rule;
  const name = isDesignRule(rule) ? nameOfDesignRule(rule) : nameOfOutlineRule(rule);

  function judgeOne(name: string): Verdict {
    return examiner.judge(name, () => {
      const subject: Subject = examiner.subjectFor(name, false);
      if (isDesignRule(rule)) checkDesign(rule, subject, examiner.stock, plan.options ?? {});
      else checkOutline({ ...rule, species: name }, examiner.program);
    });
  }

  function judge(): Verdict {
    if (species !== OWN_SPECIES) return judgeOne(species);
    const taken = [...named, ...courseSpecies(examiner)];
    const own = intendedSpecies(examiner.program).filter((name) => !taken.includes(name));
    if (own.length > 0) return anyOf(own, judgeOne);
    return examiner.judge(
      undefined,
      () => fail("There is no species of your own, with a name that the course has not."),
    );
  }

  return { kind: "structure", species, key, name, judge };
}

/** A stock world has further species of our design, whose names a student may well choose too. */
function courseSpecies({ source, stock }: Examiner): string[] {
  if (typeof source !== "string") return stock.names;
  const { assigned, given } = courses[source].checks;
  return [...assigned, ...given];
}
