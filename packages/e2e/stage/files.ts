import { readFile } from 'node:fs/promises';

/** Taps a control and returns the file that it saves, in the form that a file input takes. */
export async function saved(control) {
  const [download] = await Promise.all([control.page().waitForEvent('download'), control.click()]);
  return fileOf(download.suggestedFilename(), await readFile(await download.path(), 'utf8'));
}

export const fileOf = (name, text) => ({ name, text, mimeType: 'text/plain', buffer: Buffer.from(text) });

export const choose = (input, { name, mimeType, buffer }) => input.setInputFiles({ name, mimeType, buffer });

/** Opens one of a seat's pages from its bar. */
export const visit = (page, name) =>
  page.getByRole('navigation', { name: 'Pages' }).getByRole('link', { name, exact: true }).click();
