import type { Logger } from 'pino';
import type { Limits } from './limits.ts';
import type { Rates } from './rates.ts';
import type { Database } from './storage/database.ts';
import type { Rooms } from './tables/rooms.ts';

/** What every request of one running server shares. */
export interface Services {
  db: Database;
  rooms: Rooms;
  limits: Limits;
  rates: Rates;
  log: Logger;
  /** The origins that phones can reach, best first. */
  addresses: () => string[];
}
