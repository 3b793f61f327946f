import type { CommandInput, DmTable } from '@take-ten/table';
import type { Table } from '../seat/table.svelte.ts';

type Info = NonNullable<DmTable['info']>;
export type Settings = Pick<Info, keyof CommandInput<'updateSettings'>>;

/** The settings with every change that is still on its way, so that a switch stays where it was put. */
export const settingsOf = (table: Table<DmTable>): Settings =>
  Object.assign({ ...table.info }, ...table.unsent('updateSettings').map(({ input }) => input));

export const changeSettings = (table: Table<DmTable>, change: Partial<Settings>): void =>
  void table.send('updateSettings', change, 'Changing the settings');
