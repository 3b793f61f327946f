import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { Refusal } from '../reading.ts';

export function rootOf(text: string): XmlElement | undefined {
  try {
    return parseXml(text, { ignoreUndefinedEntities: true }).root ?? undefined;
  } catch (error) {
    const place = error instanceof XmlError ? ` at line ${error.line}` : '';
    throw new Refusal(
      `This XML is damaged or cut short${place}. Export it again, and choose the whole file.`,
    );
  }
}

/** Every element at the end of a path of names, such as `skills/skill`. */
export const all = (from: XmlElement, path: string): XmlElement[] =>
  path
    .split('/')
    .reduce(
      (found, name) =>
        found.flatMap(({ children }) =>
          children.filter((child): child is XmlElement => child instanceof XmlElement && child.name === name),
        ),
      [from],
    );

export const textAt = (from: XmlElement, path: string): string => all(from, path)[0]?.text.trim() ?? '';

export const attributeAt = (from: XmlElement, path: string, name: string): string | undefined =>
  all(from, path)[0]?.attributes[name];
