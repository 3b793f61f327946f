export { makeCharacterFile } from './character-file.ts';
export { readCharacters } from './read-characters.ts';
export { FORMAT_NAMES, LIMITS } from './reading.ts';
export type { Conditional, Format, ReadCharacter, Reading, ReadSkill } from './reading.ts';
export { toSheet, type Imported, type SheetRow } from './to-sheet.ts';
