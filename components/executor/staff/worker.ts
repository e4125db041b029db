// The entry of the staff page's worker, which also compiles.
import { COMPILING_HANDLERS, loadRuntimesFor } from "../../../engine/classroom/jobs/compiling/mod.ts";
import { HANDLERS } from "../../../engine/classroom/jobs/inside/mod.ts";
import { serve } from "../serve.ts";

serve([...HANDLERS, ...COMPILING_HANDLERS], loadRuntimesFor);
