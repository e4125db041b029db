/** An editor offers a name once, however many overloads or ancestors have it. */
export function firstOfEachName<Named extends { name: string }>(members: Named[]): Named[] {
  return [...Map.groupBy(members, ({ name }) => name).values()].map(([first]) => first);
}
