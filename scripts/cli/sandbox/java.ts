export const java = undefined, compileJava = undefined;
