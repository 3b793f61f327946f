import type { Sheet } from '@take-ten/rules';
import { patchSheet } from '@take-ten/table';
import type { Table } from '../seat/table.svelte.ts';

/** A character's sheet with this device's unsent edits laid over it, so that they show at once, and offline. */
export const sheetNow = (table: Table, character: { id: string; sheet: Sheet }): Sheet =>
  table
    .unsent('updateCharacter')
    .filter(({ input }) => input.characterId === character.id)
    .reduce((sheet, { input }) => patchSheet(input.sheet ?? sheet, input.patch ?? {}), character.sheet);
