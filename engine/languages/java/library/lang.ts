import { EXCEPTIONS } from "../runtime/exceptions.ts";
import type { Packages } from "./signatures.ts";

/** The exceptions of one package. */
export function exceptionsIn(prefix: string): Record<string, string> {
  const headings = EXCEPTIONS.filter(([name]) => name.startsWith(prefix))
    .map(([name, parent]) => `open class ${name.slice(prefix.length)} extends ${parent}`);
  return Object.fromEntries(headings.map((heading) => [heading, THROWABLE_CONSTRUCTORS]));
}

const THROWABLE_CONSTRUCTORS = "new(); new(String); new(String, Throwable); new(Throwable);";

function numberClass(name: string, type: string, more = ""): Record<string, string> {
  const parse = name === "Integer" ? "parseInt" : `parse${name}`;
  return {
    [`final plain class ${name} extends Number implements Comparable<${name}>`]: `
      new(${type}) as valueOf; static final ${type} MIN_VALUE, MAX_VALUE;
      static ${name} valueOf(${type}); static ${name} valueOf(String) as read; static ${type} ${parse}(String) as parse;
      static String toString(${type}); static int compare(${type}, ${type}); static int hashCode(${type}); ${more}`,
  };
}

function fractionMembers(type: string): string {
  return `
    static final ${type} POSITIVE_INFINITY, NEGATIVE_INFINITY, NaN; static boolean isNaN, isInfinite, isFinite(${type});
    boolean isNaN() as holdsNaN; static ${type} max, min, sum(${type}, ${type});`;
}

export const LANG: Packages = {
  "java.lang.": {
    "open plain class Object": `
      new() as create; boolean equals(Object); int hashCode(); String toString(); final Class getClass();`,
    "final plain class Class<T>": "String getName, getSimpleName();",
    "open plain interface Comparable<T>": "abstract int compareTo(T);",
    "plain interface CharSequence": "int length(); char charAt(int);",
    "open interface Iterable<T>": "abstract Iterator<T> iterator(); void forEach(Consumer<T>);",
    "open interface Runnable": "abstract void run();",
    "open interface Cloneable": "",
    "abstract class Enum<E> implements Comparable<E>": `
      new(); final String name(); final int ordinal(); final int compareTo(E); static <T> T $find(T[], String, Class);`,
    "abstract class Record": "new(); Object[] $components();",
    "final plain class String implements Comparable<String>, CharSequence": `
      new() as valueOf; new(String) as valueOf; new(char[]) as ofChars; new(char[], int, int) as ofChars;
      int length(); char charAt(int); int codePointAt(int); boolean isEmpty, isBlank(); char[] toCharArray();
      boolean equals, equalsIgnoreCase(Object); int compareTo, compareToIgnoreCase(String);
      boolean contains(CharSequence); boolean startsWith, endsWith, matches(String); boolean startsWith(String, int);
      int indexOf, lastIndexOf(String); int indexOf, lastIndexOf(String, int);
      int indexOf, lastIndexOf(int); int indexOf, lastIndexOf(int, int);
      String substring(int); String substring(int, int); String concat(String); String repeat(int);
      String toUpperCase, toLowerCase, trim, strip, stripLeading, stripTrailing, intern();
      String replace(char, char); String replace(CharSequence, CharSequence);
      String replaceAll, replaceFirst(String, String); String[] split(String); String[] split(String, int);
      String formatted(Object...) as format; static String format(String, Object...);
      static String valueOf(Object); static String valueOf, copyValueOf(char[]) as ofChars;
      static String join(CharSequence, CharSequence...); static String join(CharSequence, Iterable);`,
    ...Object.fromEntries(["StringBuilder", "StringBuffer"].map((name) => [
      `final class ${name} implements CharSequence`,
      `new(); new(int); new(CharSequence); int length(); char charAt(int); boolean isEmpty();
      ${name} append(Object); ${name} append(char[]) as appendChars; ${name} appendCodePoint(int);
      ${name} insert(int, Object); ${name} insert(int, char[]) as insertChars; ${name} reverse();
      ${name} delete(int, int); ${name} deleteCharAt(int); ${name} replace(int, int, String);
      void setCharAt(int, char); void setLength(int); int indexOf, lastIndexOf(String); int indexOf(String, int);
      String substring(int); String substring(int, int);`,
    ])),
    "abstract plain class Number": `
      byte byteValue(); short shortValue(); int intValue(); long longValue();
      float floatValue(); double doubleValue();`,
    ...numberClass("Byte", "byte"),
    ...numberClass("Short", "short"),
    ...numberClass(
      "Integer",
      "int",
      `new(String) as read; static int parseInt(String, int) as parse; static String toString(int, int);
      static String toBinaryString, toOctalString, toHexString(int); static int signum, bitCount(int);
      static int max, min, sum(int, int);`,
    ),
    ...numberClass(
      "Long",
      "long",
      "static String toBinaryString, toHexString(long); static long max, min, sum(long, long);",
    ),
    ...numberClass("Float", "float", fractionMembers("float")),
    ...numberClass("Double", "double", fractionMembers("double")),
    "final plain class Boolean implements Comparable<Boolean>": `
      new(boolean) as valueOf; static final Boolean TRUE, FALSE; boolean booleanValue() as valueOf;
      static Boolean valueOf(boolean); static Boolean valueOf(String) as parse;
      static boolean parseBoolean(String) as parse;
      static String toString(boolean); static int compare(boolean, boolean); static int hashCode(boolean);`,
    "final plain class Character implements Comparable<Character>": `
      new(char) as valueOf; static final char MIN_VALUE, MAX_VALUE; char charValue(); static Character valueOf(char);
      static boolean isDigit, isLetter, isLetterOrDigit, isAlphabetic, isUpperCase, isLowerCase, isWhitespace(int);
      static boolean isSpaceChar(int); static char toUpperCase, toLowerCase(char);
      static int toUpperCase, toLowerCase(int);
      static int getNumericValue(int); static int digit(int, int); static char forDigit(int, int);
      static char[] toChars(int); static String toString(int); static int compare(char, char);`,
    "final class Math": `
      static final double PI, E; static loaded double random();
      static int abs(int) as absInt; static long abs(long) as absLong; static float abs, signum(float);
      static int max, min, floorDiv, floorMod, addExact, subtractExact, multiplyExact(int, int);
      static long max, min, floorDiv, floorMod(long, long); static int floorMod(long, int) as floorModInt;
      static float max, min(float, float); static int round(float) as roundFloat; static long round(double);
      static int toIntExact(long); static double max, min, pow, atan2, hypot, copySign(double, double);
      static double abs, signum, floor, ceil, rint, sqrt, cbrt, exp, log, log10, toRadians, toDegrees(double);
      static double sin, cos, tan, asin, acos, atan, sinh, cosh, tanh(double);`,
    "final class System": `
      static final loaded PrintStream out, err; static loaded long currentTimeMillis, nanoTime();
      static void arraycopy(Object, int, Object, int, int); static String lineSeparator();`,
    "open class Throwable": `${THROWABLE_CONSTRUCTORS}
      String getMessage, getLocalizedMessage(); Throwable getCause(); loaded void printStackTrace();`,
    ...exceptionsIn("java.lang."),
  },
  "java.io.": {
    "open interface Serializable": "",
    "class PrintStream": `
      void println(); void print, println(Object); void print(char[]) as printChars;
      void println(char[]) as printlnChars;
      void printf, format(String, Object...) as printf; void flush();`,
  },
};
