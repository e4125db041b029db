// All of the runtime that loads share. The emitted code knows it as `$`, and finds each library class by its name.
import { arrayTools } from "./array-tools.ts";
import { arraycopy, arrayOf, cloneArray, isArrayOf, load, newArray, store, storeObject } from "./arrays.ts";
import { unbox, wrappers } from "./boxes.ts";
import { BLANK, entryOf, listOf, snapshot } from "./bridge.ts";
import { characters, charText } from "./characters.ts";
import { collectionTools } from "./collection-tools.ts";
import { itemsOf, JavaIterable, JavaIterator } from "./collection.ts";
import { Color } from "./color.ts";
import { doubleText, floatText } from "./decimals.ts";
import { caught, exceptions, initializerFailure, uncaught, unsupported } from "./exceptions.ts";
import { Comparator, JavaFunction, Predicate } from "./functions.ts";
import { HashMap, HashSet, LinkedHashMap, LinkedHashSet, maps, sets } from "./hashing.ts";
import { fieldsOf, INSPECT } from "./inspect.ts";
import { ArrayList, LinkedList, List, Stack, Vector } from "./lists.ts";
import type { Load } from "./load.ts";
import { Entry } from "./map.ts";
import { math } from "./math.ts";
import { divisor, longToFloat, longToInt, toInt, toLong, wrapLong } from "./numbers.ts";
import {
  anyObject,
  classes,
  compare,
  defaultText,
  failCast,
  isAmong,
  JavaEnum,
  JavaRecord,
  nonNull,
  objects,
  text,
} from "./objects.ts";
import { Point } from "./point.ts";
import { PriorityQueue } from "./priority-queue.ts";
import { Random } from "./random.ts";
import { rulesOf } from "./rules.ts";
import { Scanner } from "./scanner.ts";
import { ArrayDeque } from "./sequence.ts";
import { EnumMap, TreeMap, TreeSet } from "./sorted.ts";
import { charSequences, StringBuffer, StringBuilder, strings } from "./strings.ts";

const system = {
  arraycopy,
  lineSeparator: (): string => "\n",
  currentTimeMillis: (load: Load): bigint => load.tick(),
  nanoTime: (load: Load): bigint => load.tick() * 1_000_000n,
};

export const library = {
  // What the emitted code calls.
  ...{ BLANK, INSPECT, fieldsOf, entryOf, listOf, itemsOf, snapshot, rulesOf, unsupported },
  ...{ imul: Math.imul, fround: Math.fround, divisor, toInt, toLong, wrapLong, longToInt, longToFloat, unbox },
  ...{ text, charText, floatText, doubleText, defaultText, nonNull, isAmong, failCast },
  ...{ arrayOf, newArray, cloneArray, isArrayOf, load, store, storeObject, caught, uncaught, initializerFailure },

  // Java's classes.
  ...exceptions,
  ...wrappers,
  ...{ StringBuilder, StringBuffer, Random, Scanner, Color, Point, Comparator, Predicate, Entry },
  ...{ List, ArrayList, LinkedList, Vector, Stack, ArrayDeque, PriorityQueue },
  ...{ HashMap, LinkedHashMap, TreeMap, EnumMap, HashSet, LinkedHashSet, TreeSet },
  "Arrays": arrayTools,
  "Character": characters,
  "CharSequence": charSequences,
  "Class": classes,
  "Collections": collectionTools,
  "Comparable": { compareTo: compare },
  "Enum": JavaEnum,
  "Function": JavaFunction,
  "Iterable": JavaIterable,
  "Iterator": JavaIterator,
  "Map": maps,
  "Math": math,
  "Object": anyObject,
  "Objects": objects,
  "Record": JavaRecord,
  "Set": sets,
  "String": strings,
  "System": system,
  "ThreadLocalRandom": Random,
};
