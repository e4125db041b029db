// The entry of staff.html.
import { StaffPage } from "./page.ts";

customElements.define("critter-staff", StaffPage);
