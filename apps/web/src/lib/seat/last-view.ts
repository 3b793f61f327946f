// The table as a seat last saw it, to read while offline. A browser that refuses storage simply has none.
import { createStore, del, get, set } from 'idb-keyval';
import type { TableView } from '@take-ten/table';

let store: ReturnType<typeof createStore> | undefined;

async function quietly<T>(use: (views: NonNullable<typeof store>) => Promise<T>): Promise<T | undefined> {
  try {
    return await use((store ??= createStore('take-ten', 'views')));
  } catch {
    return undefined;
  }
}

export const lastView = (seatId: string) => quietly((views) => get<TableView>(seatId, views));
export const keepView = (seatId: string, view: TableView) => quietly((views) => set(seatId, view, views));
export const dropView = (seatId: string) => quietly((views) => del(seatId, views));
