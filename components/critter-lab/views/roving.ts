/** For a row of buttons that is one stop for Tab: the arrow keys, Home and End move the focus along it. */
export function moveFocus(event: KeyboardEvent): void {
  const buttons = [...(event.currentTarget as Element).querySelectorAll("button")];
  const at = buttons.indexOf(event.target as HTMLButtonElement);
  const goal = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
  if (goal === undefined) return;
  event.preventDefault();
  buttons.at(goal % buttons.length)!.focus();
}
