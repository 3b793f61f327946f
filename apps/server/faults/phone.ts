import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { createClient } from 'graphql-ws';
import { onTestFinished } from 'vitest';
import WebSocket from 'ws';
import { mergeView, selectionFor } from '@take-ten/table';
import { mutation } from '../test/harness.ts';

const RETRY_MS = 100;

/** A seat that behaves as the app does: it reconnects without end, and resends until it has a receipt. */
export class Phone {
  /** Every message that it was sent. */
  heard = [];
  /** The refusals that it took for passing faults. */
  refusals = [];
  snapshots = 0;
  view;
  ended;
  #over = false;

  constructor(host, seat) {
    Object.assign(this, { host, seat });
    const { heard } = this;
    this.client = createClient({
      url: async () => `${(await this.host.reached).replace('http', 'ws')}/graphql`,
      webSocketImpl: class extends WebSocket {
        constructor(url, protocol) {
          super(url, protocol);
          this.on('message', (data) => heard.push(String(data)));
        }
      },
      connectionParams: { authorization: `Bearer ${seat.token}` },
      retryAttempts: Infinity,
      shouldRetry: () => !this.#over,
      retryWait: () => sleep(RETRY_MS),
    });
    onTestFinished(() => {
      this.#over = true;
      // It may be waiting for a server that will not come back.
      Promise.resolve(this.client.dispose()).catch(() => undefined);
    });
    this.client.subscribe(
      { query: `subscription { tableUpdates ${selectionFor(seat.role)} }` },
      {
        next: ({ data, errors }) => {
          if (errors) return void (this.ended = errors);
          this.snapshots += data.tableUpdates.snapshot;
          this.view = mergeView(this.view, data.tableUpdates);
        },
        error: (reason) => (this.ended = reason),
        complete: () => undefined,
      },
    );
  }

  /** Resolves with the command's id once it is acknowledged, and never sends it again after that. */
  async send(name, fields) {
    const input = { id: randomUUID(), ...fields };
    while (!this.#over) {
      const { value } = await this.client.iterate({ query: mutation(name), variables: { input } }).next();
      const refusal = value?.errors?.[0];
      if (value && !refusal) return input.id;
      if (refusal && refusal.extensions.code !== 'UNAVAILABLE')
        throw new Error(`${name}: ${refusal.message}`);
      this.refusals.push(refusal?.message);
      await sleep(RETRY_MS);
    }
    return new Promise(() => undefined);
  }
}
