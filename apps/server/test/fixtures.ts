import { fileURLToPath } from 'node:url';
import { FORMAT } from '@take-ten/table';
import { MIGRATIONS } from '../src/storage/migrations.ts';

export const FIXTURES = fileURLToPath(new URL('../fixtures', import.meta.url));

/** The folder of what this release saves: a new format of record, or a migration, needs a new one. */
export const CURRENT = `format-${FORMAT}-schema-${MIGRATIONS.length}`;
