// The entry of the classic script.
import * as CritterWorld from "./index.ts";

// A second copy of the script leaves the first in place, as its classes are the ones that the elements use.
(globalThis as { CritterWorld?: object }).CritterWorld ??= CritterWorld;
