// The home page's world, which is the gallery's own file.
import { Meadow } from "../../gallery/meadow.js";
import { registerWorld } from "./global-engine.ts";

registerWorld(Meadow);
