// The entry of the lab's worker. Users' code runs here and nowhere else.
import { HANDLERS } from "../../engine/classroom/jobs/inside/mod.ts";
import { serve } from "./serve.ts";

serve(HANDLERS);
