/** For a region that scrolls sideways, where a browser leaves a control that is partly in view as it is. */
export function showWhole({ target }: FocusEvent): void {
  if (target instanceof Element && target.matches(':focus-visible'))
    target.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}
