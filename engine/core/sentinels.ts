// These stand alone in a file so that the bundler writes their values into the hot loops.

/** The cell of the dead, which is in the frame. */
export const NOWHERE = 0;
/** The slot and the id of no agent. */
export const NOBODY = -1;
/** Rows of frame above and below the world, so that looking this far ahead never leaves the array. */
export const MARGIN = 10;
/** A direction is this number plus its way. Records hold facings, so it may never change. */
export const FIRST_DIRECTION = 70704;
/** A ticket's lowest bits hold a slot, which is below this. */
export const SLOTS = 16_777_216;
