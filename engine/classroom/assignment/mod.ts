/**
 * An assignment's folder: reading it, trying it out, and making the students' page and an autograder from it.
 *
 * ```ts ignore
 * const marking = await markingOfAssignment(executor, await readAssignment(folder));
 * const grades = await gradeAll(executor, submissions, marking);
 * ```
 * @module
 */
export { gradescopeArchive } from "./gradescope.ts";
export { attributesOfAssignment, markingOfAssignment, ownOptionsOf, worldOfAssignment } from "./open.ts";
export { PAGE_SCRIPTS } from "./page.ts";
export { publishAssignment } from "./publish.ts";
export { type Assignment, readAssignment } from "./read.ts";
export { describeReview, type Review, reviewAssignment } from "./review.ts";
export { SETTINGS_FILE } from "./settings.ts";
export { newAssignment } from "./template.ts";
