import { tick } from 'svelte';
import type { CommandInput, DmTable } from '@take-ten/table';
import type { Table } from '../seat/table.svelte.ts';

/** Asks for a check, and brings its card into view: a new one goes to the foot of the inbox. */
export function ask(table: Table<DmTable>, request: CommandInput<'requestCheck'>, label: string): void {
  const live = table.connection === 'live';
  void table.send('requestCheck', request, label).then(async (receipt) => {
    // Its card may follow the receipt by a moment.
    await new Promise(requestAnimationFrame).then(tick);
    if (live && receipt) document.getElementById(receipt.id)?.scrollIntoView({ block: 'nearest' });
  });
}
