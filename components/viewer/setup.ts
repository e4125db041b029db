import type { RunRecord, WorldOptions, WorldProfile } from "../../engine/mod.ts";
import { type Contest, openRecording, type Playback } from "../../engine/session/mod.ts";
import {
  type Attributes,
  explain,
  isHeavy,
  parseViewer,
  parseWorld,
  type Start,
  type ViewerSettings,
} from "../../engine/text/mod.ts";
import { registeredWorld } from "./registry.ts";

/** A match or a recording is there to be watched as it went. */
const CONTROLS_THAT_CHANGE = ["clear", "add", "seed", "share"];
const SMALL_AREA = 16_000;

/** What an element's attributes come to. */
export interface Setup {
  profile: WorldProfile;
  start: Start;
  settings: ViewerSettings;
  contest?: Contest;
  /** What plays the frames, if they are a recording's. */
  playback?: Playback;
  /** Whether it is a replay that could keep the page from answering. */
  isHeavy: boolean;
  /** Whether its cells are likely to be large enough for glyphs, which are then kept from the first step on. */
  isSmall: boolean;
  /** All that makes the run what it is. A change to any part begins a new one. */
  recipe: unknown[];
}

/** Reads the attributes of a world that is to be run. `own` names the user's species. */
export function setUpWorld(attributes: Attributes, profile: WorldProfile, own: string[]): Setup {
  const parsed = parseWorld(attributes, own, profile);
  const species = attributes.species as WorldOptions["species"] ?? undefined;
  const contest = attributes.contest instanceof Object ? attributes.contest as Contest : undefined;
  const settings = parseViewer(attributes, profile, own);
  const text = JSON.stringify([parsed, settings.startStep, own, contest]);
  return {
    profile,
    start: { ...parsed, options: { ...parsed.options, species } },
    settings: contest ? onlyToWatch(settings) : settings,
    contest,
    isHeavy: "version" in parsed && isHeavy(parsed as RunRecord, profile),
    isSmall: (parsed.options.width ?? profile.width) * (parsed.options.height ?? profile.height) <= SMALL_AREA,
    recipe: [text, registeredWorld(profile.name), ...Object.values(species ?? {})],
  };
}

/** Reads the attributes of a recording. The last setup's playback serves again if the recording is the same. */
export function setUpRecording(attributes: Attributes, last?: Setup): Setup {
  const { recording } = attributes;
  const playback = last?.playback && last.recipe[0] === recording ? last.playback : open(recording);
  const { profile, species } = playback;
  const settings = parseViewer({ ...attributes, tool: undefined, sliders: undefined }, profile, species);
  return {
    profile,
    start: { rules: profile.name, options: {} },
    settings: onlyToWatch(settings),
    playback,
    isHeavy: false,
    isSmall: true,
    recipe: [recording, settings.startStep],
  };
}

export function haveSameRecipe(one: Setup, other?: Setup): boolean {
  return one.recipe.length === other?.recipe.length && one.recipe.every((part, i) => part === other.recipe[i]);
}

function open(recording: unknown): Playback {
  try {
    return openRecording(typeof recording === "string" ? parseOrLeave(recording) : recording);
  } catch (error) {
    throw explain(error);
  }
}

/** Text that is no JSON stays as it is, to be refused as a damaged recording. */
function parseOrLeave(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function onlyToWatch(settings: ViewerSettings): ViewerSettings {
  const controls = settings.controls.filter((name) => !CONTROLS_THAT_CHANGE.includes(name));
  return { ...settings, controls, tool: "inspect", tools: ["inspect"], sliders: [] };
}
