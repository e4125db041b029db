import { expect } from "@open-wc/testing";
import { worlds } from "../../dist/engine.js";
import { checksumsOf, PINNED } from "../engine/pinned.js";

describe("the engine", () => {
  for (const [name, runs] of Object.entries(PINNED)) {
    it(`gives the pinned checksums of the ${name}`, () => {
      for (const [seed, sums] of Object.entries(runs)) expect(checksumsOf(worlds[name], seed), seed).to.equal(sums);
    });
  }
});
