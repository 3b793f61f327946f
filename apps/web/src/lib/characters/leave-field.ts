/** A field saves as it is left, and on a phone a tap elsewhere does not always leave it. */
export function leaveField(): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}
