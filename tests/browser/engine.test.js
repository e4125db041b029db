import { expect } from "@open-wc/testing";
import { Zoo } from "../../dist/engine.js";
it("runs", () => {
  expect(new Zoo().steps).to.equal(0);
});
