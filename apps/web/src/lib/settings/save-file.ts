import { slug } from '@take-ten/rules';

const KEPT_FOR = 60_000;

/** A name that every file system takes, from whatever a table or a pack is called. */
export const fileName = (title: string, ending: string): string =>
  `${[...slug(title)].slice(0, 60).join('') || 'take-ten'}${ending}`;

/** Hands text to the browser as a download. */
export function saveFile(name: string, text: string, type: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: `${type};charset=utf-8` }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Safari reads the address only after it has asked whether to download.
  setTimeout(() => URL.revokeObjectURL(href), KEPT_FOR);
}
