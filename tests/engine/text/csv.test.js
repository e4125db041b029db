import assert from "node:assert/strict";
import { csvRow } from "../../../engine/text/mod.ts";

Deno.test("text stays text in a spreadsheet, and numbers stay numbers", () => {
  assert.equal(csvRow(["=1+1", "+a", "-a", "@a", " =a", -1, null, "ant"]), "'=1+1,'+a,'-a,'@a,' =a,-1,,ant\n");
  assert.equal(csvRow(['say "hi"', "a,b", "a;=1", "a\n=1"]), '"say ""hi""","a,b","a;=1","a\n=1"\n');
});
