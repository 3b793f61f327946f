// Using a page with the keyboard alone.
import { expect } from './stage.ts';

const MOST_STOPS = 400;

/** Runs in the page. What is wrong with how the focus shows, in words, or '' if nothing is. */
function faultOfFocus() {
  const control = document.activeElement;
  if (control === document.body) return 'the focus is nowhere';
  const name = `${control.localName} “${(control.ariaLabel ?? control.labels?.[0]?.textContent ?? control.textContent).trim().slice(0, 40)}”`;
  const hasRing = (node) => node && getComputedStyle(node).outlineStyle !== 'none';
  // A chip or a file button draws the ring for its unseen input.
  const ringed = [control.closest('label'), control].find(hasRing);
  if (!ringed) return `${name} has no ring`;

  const box = ringed.getBoundingClientRect();
  const { outlineColor, outlineOffset, outlineWidth } = getComputedStyle(ringed);
  const luminance = (colour) =>
    [0.2126, 0.7152, 0.0722].reduce(
      (sum, weight, index) => sum + weight * ((colour.match(/[\d.]+/g)[index] / 255 + 0.055) / 1.055) ** 2.4,
      0.05,
    );
  let behind = parseFloat(outlineOffset) < 0 ? ringed : ringed.parentElement;
  while (!getComputedStyle(behind).backgroundColor.startsWith('rgb(')) behind = behind.parentElement;
  const ratio = luminance(outlineColor) / luminance(getComputedStyle(behind).backgroundColor);
  if (parseFloat(outlineWidth) < 2 || Math.max(ratio, 1 / ratio) < 3) return `${name} has a faint ring`;

  // A browser brings only the caret of a text area into view, and a row that stands in need only be in sight.
  const lines = [...ringed.getClientRects()];
  const tall = !control.matches('a,button,input,select,summary') || box.height > innerHeight / 3;
  const covers = lines.flatMap(({ left, right, top, bottom }) =>
    [top + 3, (top + bottom) / 2, bottom - 3].map((y) => {
      const front = document.elementFromPoint((Math.max(left, 0) + Math.min(right, innerWidth)) / 2, y);
      return ringed.contains(front) ? '' : (front?.closest('[class]')?.className ?? 'the window’s edge');
    }),
  );
  const hidden = tall ? covers.every(Boolean) : covers.some(Boolean);
  return hidden ? `${name} is behind ${covers.find(Boolean)}` : '';
}

/** The focus is on something, which shows it, in view and with nothing over it. */
export const expectFocusShown = (page) => expect.poll(() => page.evaluate(faultOfFocus)).toBe('');

/** Presses Tab, or Shift+Tab if it lies behind, until a control has the focus. */
export async function tabTo(control) {
  const page = control.page();
  const target = await control.elementHandle();
  const keyToward = (node) =>
    node !== document.activeElement &&
    (node.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_FOLLOWING
      ? 'Shift+Tab'
      : 'Tab');
  await expect(control).toBeEnabled();
  for (let stops = 0, key; stops < MOST_STOPS && (key = await target.evaluate(keyToward)); stops++)
    await page.keyboard.press(key);
  await expect(control).toBeFocused();
}

/** Tabs to a control, and presses a key on it. */
export async function press(control, key = 'Enter') {
  await tabTo(control);
  await control.page().keyboard.press(key);
}

/** Opens one of a seat's pages from its bar. */
export const go = (page, name) =>
  press(page.getByRole('navigation', { name: 'Pages' }).getByRole('link', { name }));

/** Tabs to a field, and types. Arriving by Tab selects what a one-line field holds. */
export async function type(field, text) {
  await tabTo(field);
  await field.page().keyboard.type(text);
}

/** Runs in the page. The controls, and the regions that scroll with no control in them, that Tab must reach. */
function stopsDue() {
  const CONTROLS = 'a[href],button,input,select,textarea,summary,[tabindex]';
  const scope = [...document.querySelectorAll('dialog:modal')].at(-1) ?? document.body;
  const scrolls = (node) =>
    /auto|scroll/.test(getComputedStyle(node).overflow) &&
    (node.scrollHeight > node.clientHeight || node.scrollWidth > node.clientWidth);
  return [...scope.querySelectorAll('*')].filter(
    (node) =>
      node.checkVisibility({ visibilityProperty: true }) &&
      (node.matches(CONTROLS)
        ? !node.matches(':disabled,[tabindex="-1"]')
        : scrolls(node) && !node.querySelector(CONTROLS)),
  );
}

/**
 * Tabs once round the page or its dialog in the dark theme, and once back in the light one. Every control is
 * reached, in the order of the page, and shows the focus with nothing over it.
 */
export async function expectKeyable(page) {
  await page.evaluate(() => document.getAnimations().forEach((each) => each.cancel()));
  const due = await page.evaluateHandle(stopsDue);
  const look = await page.evaluateHandle(`(${faultOfFocus})`);
  const faults = new Set();
  for (const [key, colorScheme] of [
    ['Tab', 'dark'],
    ['Shift+Tab', 'light'],
  ]) {
    await page.emulateMedia({ colorScheme });
    const reached = await page.evaluateHandle(() => []);
    for (let stops = 0; stops < MOST_STOPS; stops++) {
      await page.keyboard.press(key);
      const fault = await page.evaluate(
        ([reached, look]) => {
          const control = document.activeElement;
          // Between the last control and the first, the browser's own controls have their turn.
          if (control === document.body) return '';
          if (reached.includes(control)) return null;
          reached.push(control);
          return control.tabIndex > 0 ? `${control.outerHTML} is out of order` : look();
        },
        [reached, look],
      );
      if (fault === null) break;
      if (fault) faults.add(`${key}: ${fault}`);
    }
    const missed = await page.evaluate(
      ([due, reached]) =>
        due
          // Tab stops at one of a group of radio buttons, and the arrows reach the rest.
          .filter((node) => !reached.some((each) => each === node || (node.name && each.name === node.name)))
          .filter((node) => node.isConnected)
          .map((node) => `never reached ${node.outerHTML.slice(0, 120)}`),
      [due, reached],
    );
    missed.forEach((fault) => faults.add(`${key}: ${fault}`));
  }
  await page.emulateMedia({ colorScheme: 'dark' });
  expect.soft([...faults]).toEqual([]);
}

/** Presses Escape, and waits for the topmost dialog to go. */
export async function escape(page) {
  const dialogs = page.locator('dialog');
  const open = await dialogs.count();
  await page.keyboard.press('Escape');
  await expect(dialogs).toHaveCount(open - 1);
}

/** Opens a dialog from a control and sweeps it. It takes the focus, and Escape gives the focus back. */
export async function expectKeyableDialog(opener) {
  const page = opener.page();
  const open = await page.locator('dialog').count();
  await press(opener);
  await expect(page.locator('dialog').nth(open).and(page.locator(':focus-within'))).toBeVisible();
  await expectKeyable(page);
  await escape(page);
  await expect(opener).toBeFocused();
}
