import type { TableView } from '@take-ten/table';

/** Every character's name at the table. No two may be alike. */
export const namesAt = (view: TableView): string[] =>
  (view.role === 'DM' ? view.characters : view.party).map(({ name }) => name);
