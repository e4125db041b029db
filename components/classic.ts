// The entry of the classic script.
import * as CritterWorld from "./index.ts";

// A second copy of the script leaves the first in place, as its classes are the ones that the elements use. An
// element with the id "CritterWorld" is no copy.
const page = globalThis as { CritterWorld?: Partial<typeof CritterWorld> };
if (!page.CritterWorld?.worlds) page.CritterWorld = CritterWorld;
