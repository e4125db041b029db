import type { Local, Type } from "../model/model.ts";
import type { Constant } from "../syntax/tree.ts";

/** An expression, typed and translated. Its code needs no brackets round it. */
export interface Value {
  type: Type;
  js: string;
  constant?: Constant;
  /** The variables that its `instanceof` patterns have bound if it is true, and if it is false. */
  whenTrue?: Local[];
  whenFalse?: Local[];
}
