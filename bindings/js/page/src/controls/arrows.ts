/** Moves the focus among the buttons of an element, which stand in rows of so many `columns`. */
export function moveByArrows(event: KeyboardEvent & { currentTarget: HTMLElement }, columns: number): void {
  const steps: Partial<Record<string, number>> = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -columns,
    ArrowDown: columns,
  };
  const step = steps[event.key];
  if (step === undefined || event.altKey || event.metaKey) return;
  const buttons = [...event.currentTarget.querySelectorAll("button")];
  let at = buttons.findIndex((button) => button === event.target) + step;
  while (buttons[at]?.disabled) at += step;
  buttons[at]?.focus();
  event.preventDefault();
}
