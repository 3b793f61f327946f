import { keepKey } from '../storage/credentials.ts';
import type { Database } from '../storage/database.ts';
import { hashOf, newSecret } from './secrets.ts';

/** A key that seats its holder as a DM, at `/recover#<key>`. One made by a seat is revoked if that is removed. */
export async function mintRecoveryKey(db: Database, tableId: string, madeBy: string | null = null) {
  const key = newSecret();
  await db.write([keepKey(hashOf('recovery', key), tableId, madeBy)]);
  return key;
}
