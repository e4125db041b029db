// The browser's storage, for work that must not be lost. It may be blocked, full or short-lived.

/** How long what has been stored will last. */
export type Durability = "lasting" | "until the browser quits" | "until the page closes";

/** What `localStorage` has refused. It serves this page in its place, and leaving the page asks first. */
const refused = new Map<string, string>();

/** The entries that outlive the page, where the browser allows it. */
export const lasting = {
  get(key: string): string | undefined {
    return refused.get(key) ?? attempt(() => localStorage.getItem(key)) ?? undefined;
  },

  set(key: string, text: string): void {
    try {
      localStorage.setItem(key, text);
      refused.delete(key);
    } catch {
      refused.set(key, text);
    }
    guardPage();
  },

  delete(key: string): void {
    attempt(() => localStorage.removeItem(key));
    refused.delete(key);
    guardPage();
  },

  /** The entries whose keys start with `prefix`, parsed as JSON. One that is damaged is passed over and left alone. */
  list(prefix: string): [key: string, value: unknown][] {
    const keys = new Set([...attempt(() => Object.keys(localStorage)) ?? [], ...refused.keys()]);
    return [...keys].filter((key) => key.startsWith(prefix)).flatMap((key) => {
      const value: unknown = attempt(() => JSON.parse(lasting.get(key)!));
      return value ? [[key, value]] : [];
    });
  },

  /** How long an entry will last or, before there is one, how long a new one would. */
  durabilityOf(key?: string): Durability {
    if (key ? refused.has(key) : !takesEntries()) return "until the page closes";
    return isForeignFrameInSafari() ? "until the browser quits" : "lasting";
  },
};

/** Small notes that nothing depends on, so that a refusal does not matter. */
export interface Notes {
  get(key: string): string | undefined;
  /** Without a text, it removes the note. */
  set(key: string, text?: string): void;
}

export const tabNotes: Notes = notesIn(() => sessionStorage);
export const browserNotes: Notes = notesIn(() => localStorage);

/** A key that no other tab will think of. */
export function freshKey(prefix: string): string {
  return prefix + crypto.getRandomValues(new Uint32Array(2)).join("");
}

function notesIn(storage: () => Storage): Notes {
  return {
    get: (key) => attempt(() => storage().getItem(key)) ?? undefined,
    set: (key, text) => attempt(() => text === undefined ? storage().removeItem(key) : storage().setItem(key, text)),
  };
}

function takesEntries(): boolean {
  const key = "critter-lab-probe";
  browserNotes.set(key, "1");
  const wasTaken = browserNotes.get(key) === "1";
  browserNotes.set(key);
  return wasTaken;
}

/** Safari keeps the storage of a frame from another site in memory only, and nothing that a script can read says so. */
function isForeignFrameInSafari(): boolean {
  return navigator.vendor?.startsWith("Apple") && [...location.ancestorOrigins].some((each) => each !== origin);
}

function guardPage(): void {
  if (refused.size) addEventListener("beforeunload", askBeforeLeaving);
  else removeEventListener("beforeunload", askBeforeLeaving);
}

function askBeforeLeaving(event: Event): void {
  event.preventDefault();
}

function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
