import type { Api, Member, Setting, Vocabulary } from "../language.ts";
import { firstOfEachName } from "../source/members.ts";
import { offerFor } from "./offer.ts";

export function vocabulary(setting: Setting | undefined, api: Api, stock: Required<Setting>[]): Vocabulary {
  const offer = offerFor({ setting, stock });
  const bases = setting ? [...offer.bases.keys(), "Agent"] : ["Actor"];
  const documented = bases.flatMap((base) => api[base] ?? []);
  const inherited = firstOfEachName([...documented, ...named([...offer.methods, ...offer.fields])]);
  const membersOf: Vocabulary["membersOf"] = {};
  for (const [word, type] of typedWords(inherited)) {
    if (Object.hasOwn(api, type)) membersOf[word] = api[type];
  }
  for (const [family, names] of offer.constants) membersOf[family] = named(names);
  membersOf.species = firstOfEachName(named([...offer.species.values()].flat()));
  const definitionKeys = setting ? [] : (api.WorldDefinition ?? []).map(({ name }) => name);
  return { globals: [...offer.names, ...definitionKeys], inherited, membersOf };
}

/** The names of these members and of their parameters, each with its type: `info`, `grid`, `opponent`. */
function typedWords(members: Member[]): [word: string, type: string][] {
  return members.flatMap(({ name, type = "", parameters = [] }) => [[name, type], ...parameters]);
}

function named(names: readonly string[]): Member[] {
  return names.map((name) => ({ name }));
}
