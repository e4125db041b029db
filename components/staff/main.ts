// The entry of staff.html.
import { acceptDrops } from "./browser/drop-zone.ts";
import { StaffPage } from "./page.ts";

customElements.define("critter-staff", StaffPage);
const page = document.querySelector<StaffPage>("critter-staff")!;
acceptDrops(document.getElementById("cover")!, (entries) => page.receive(entries));
