/** What a screen reader should say next. The seat's frame holds the live region. */
export const announcer = $state({ text: '' });

export function announce(text: string): void {
  // The same words twice over would otherwise go unsaid the second time.
  announcer.text = text === announcer.text ? `${text}\u00a0` : text;
}
