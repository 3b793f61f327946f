const FROM_PCGEN = 'In PCGen, export the character as XML or as an HTML stat block, and choose that file.';
const FROM_SHEET = 'Copy its cells and paste them here, or save it as CSV.';
const FROM_HERO_LAB =
  'In Hero Lab, save XML with Save Custom Output, or copy the stat block and paste it here.';

/** Files that we cannot use, known by how they begin even after being read as text. The first match wins. */
const UNUSABLE: [start: RegExp, advice: string][] = [
  [/^PCGVERSION:|^CHARACTERNAME:/m, `A PCGen .pcg file holds no skill totals. ${FROM_PCGEN}`],
  [/^%PDF-/, 'A PDF cannot be read. Open it, copy the skills or the whole stat block, and paste them here.'],
  [
    /^PK\p{Cc}{2}[^]*(?:herolab|statblocks_)|<document signature="Hero Lab/u,
    `A Hero Lab portfolio cannot be read. ${FROM_HERO_LAB}`,
  ],
  [
    /^PK\p{Cc}{2}[^]*(?:word\/|opendocument\.text)|^\{\\rtf/u,
    'A word processor’s file cannot be read. Copy its text and paste it here.',
  ],
  [
    /^PK\p{Cc}{2}/u,
    `A spreadsheet file (.xlsx, .ods) or other zipped file cannot be read. ${FROM_SHEET} For a .por portfolio: ${FROM_HERO_LAB}`,
  ],
  [
    /^.PNG\r?\n|^[^]{6}(?:JFIF|Exif)|^GIF8[79]a|^RIFF[^]{1,4}WEBP/,
    'A picture cannot be read. Type the skills instead, as in “Spot +4, Listen +2”.',
  ],
  [
    /^[^]{0,3}(?:[^\0]\0){4}/,
    'This text is saved as UTF-16. Save it as UTF-8, or copy it and paste it here.',
  ],
  [/\0[^]*\0/, `This is not a text file. If it is a spreadsheet: ${FROM_SHEET}`],
  [
    /^https?:\/\/\S+\s*$/,
    'A link cannot be read. Open it, copy the skills or the whole stat block, and paste them here.',
  ],
];

/** What to do instead, if this is a file that we cannot use. */
export function adviceFor(text: string): string | undefined {
  const start = text.slice(0, 4000).trimStart();
  return UNUSABLE.find(([pattern]) => pattern.test(start))?.[1];
}

export const NO_SKILLS =
  'No skills were found. Paste a stat block, a list such as “Skills: Spot +4, Listen +2”, or a table with the columns Skill and Total.';
export const NO_CHARACTER =
  'This file holds no character that can be read. Export it again, or paste the skills as text.';
export const OTHER_JSON =
  'This JSON is neither a Foundry D35E actor nor a Take Ten character file. In Foundry, right-click the actor and choose Export Data; otherwise paste the skills as text.';
export const OTHER_XML = `This XML is not a character from PCGen or Hero Lab. ${FROM_PCGEN} ${FROM_HERO_LAB}`;
