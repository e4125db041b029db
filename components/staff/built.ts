// What the build puts into the page.
declare const RESULTS_CODE: string;
declare const LICENSES_TEXT: string;

/** The bundle of the results site's script. */
export const RESULTS_SCRIPT: string = RESULTS_CODE;

/** The notices of the libraries in this page, and in the sites that it saves. */
export const LICENSES: string = LICENSES_TEXT;
