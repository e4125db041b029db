/** How a class is built, in any language. Names are as they were written. */
export interface ClassOutline {
  name: string;
  file: string;
  line: number;
  /** The last name in what it extends. */
  parent?: string;
  /** Whether a comment stands above it. */
  hasComment: boolean;
  fields: FieldOutline[];
  /** Without its constructors. */
  methods: MethodOutline[];
}

export interface FieldOutline {
  name: string;
  line: number;
  isPrivate: boolean;
  /** Whether all objects share it. A script's top-level variable counts for each class that changes it. */
  isStatic: boolean;
  /** Whether it keeps its first value, and the code changes nothing in that value either. */
  isFinal: boolean;
}

export interface MethodOutline {
  name: string;
  line: number;
}

/** The values that some files spell out, each once, in the order in which they appear. */
export interface Literals {
  /** Texts and characters. */
  strings: string[];
  numbers: number[];
  /** The capitalised words after a dot, `case` or `instanceof`: the `LION` of `Species.LION`. */
  names: string[];
}
