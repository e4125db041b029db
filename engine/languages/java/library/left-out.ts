/** Well-known classes that the library leaves out, so that they are not taken for slips of the pen. */
const LEFT_OUT = new RegExp(
  "^(Thread|Runtime|Process\\w*|ClassLoader|File\\w*|Paths?|Print\\w*(Writer|Stream)|Buffered\\w+|Timer|Date|" +
    "Calendar|Local(Date|Time)\\w*|Big(Integer|Decimal)|(Int|Long|Double)?Stream|Collectors|Optional|Pattern|Matcher|" +
    "Hashtable|BitSet|EnumSet|ListIterator|Atomic\\w+|(Decimal|Number)Format|Graphics(2D)?|Font|Rectangle|Dimension|" +
    "Toolkit|J(Frame|Panel|OptionPane)|SecureRandom|UUID|Locale|String(Joiner|Tokenizer))$",
);

export function isLeftOut(name: string): boolean {
  return LEFT_OUT.test(name);
}
