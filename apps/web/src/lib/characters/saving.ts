import type { Sheet } from '@take-ten/rules';
import type { Table } from '../seat/table.svelte.ts';
import { fileName, saveFile } from '../settings/save-file.ts';
import type { Edit } from './editing.ts';

export interface SheetOwner {
  id: string;
  name: string;
  sheet: Sheet;
}

/** Sends each edit as it is made. */
export const editorOf =
  (table: Table, { id, name }: SheetOwner): Edit =>
  (patch) =>
    void table.send('updateCharacter', { characterId: id, patch }, `A change to ${name}’s sheet`);

export async function exportCharacter(name: string, sheet: Sheet): Promise<void> {
  const { makeCharacterFile } = await import('@take-ten/sheets');
  saveFile(fileName(name, '.json'), makeCharacterFile([{ name, sheet }]), 'application/json');
}
