import type { BuildOptions } from "esbuild";

// Properties that only the engine's core and rules use. No other code in a bundle may share one of these names
// with the platform, and the elements, which read `world.raw` from another file, may use none of them.
const INTERNAL = "offsets occupants plans tickets contested late traits openCells seedA seedB keyA keyB draws " +
  "Class quiet listed lived phases observers landscape welcome farewell contestAll lookAround";

/** Gives the engine's internal properties short names. */
export const SHORTEN_INTERNALS: BuildOptions = { mangleProps: RegExp(`^(${INTERNAL.replaceAll(" ", "|")})$`) };
