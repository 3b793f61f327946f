// A table played in memory, with storage as a map: what the server does, for tests.
import type { Roller } from '@take-ten/rules';
import type { CommandInput, CommandName } from './commands.ts';
import { decide, decideAdmission, decideFounding, type Decision } from './decide.ts';
import { applyEvent, type TableEvent } from './event.ts';
import { emptyState, type TableRecord } from './records.ts';
import { viewerOf, type Viewer } from './seats/seat.ts';
import type { Founding } from './settings/found.ts';
import { keyOf, type Recalled, type Surroundings } from './turn.ts';
import { EVERYONE } from './views/notice.ts';
import { noticesOf } from './views/player.ts';
import type { TableView } from './views/shapes.ts';
import { snapshotFor, updateFor } from './views/view.ts';

export const uuid = (n: number): string => `00000000-0000-4000-8000-${String(n).padStart(12, '0')}`;

export class Rehearsal {
  readonly state = emptyState();
  readonly stored = new Map<string, TableRecord>();
  /** Every update that each seat was sent. */
  readonly sent = new Map<string, TableView[]>();
  readonly dm = 'dm';
  #count = 0;

  constructor(
    public dice: (commandId: string, purpose: string) => Roller,
    founding: Partial<Founding> = {},
  ) {
    const table = { name: 'Test', joinCode: 'ABCDEF', seatId: this.dm, ...founding };
    this.#play((id, around) => decideFounding(id, table, around));
  }

  /** Seats a player, whose seat id is their name. Returns their character's id. */
  join(name: string, seatId = name): string {
    return this.#play((id, around) =>
      decideAdmission(this.state, id, { kind: 'PLAYER', name, seatId }, around),
    );
  }

  display(seatId = 'display'): string {
    this.#play((id, around) => decideAdmission(this.state, id, { kind: 'DISPLAY', seatId }, around));
    return seatId;
  }

  /** Returns the id of the record acted on, or throws the refusal. */
  send<Name extends CommandName>(
    seatId: string,
    name: Name,
    input: CommandInput<Name> & { id?: string },
  ): string {
    return this.#play(
      (id, around) => decide(this.state, { name, seatId, input: { ...input, id } }, around),
      input.id,
    );
  }

  snapshot(seatId: string, page = 30): TableView {
    const viewer = viewerOf(this.state, seatId);
    if (!viewer) throw new Error(`${seatId} is not at the table`);
    return snapshotFor(viewer, this.state, this.#history(viewer).slice(0, page));
  }

  #history({ kind, characterIds }: Viewer): TableRecord[] {
    const timeOf = (record: TableRecord): number[] =>
      kind === 'DM'
        ? 'status' in record.value
          ? [record.value.at]
          : []
        : noticesOf(record).flatMap(({ audience, at }) =>
            audience === EVERYONE || characterIds.includes(audience) ? at : [],
          );
    return [...this.stored.values()]
      .map((record) => ({ record, at: Math.max(...timeOf(record)) }))
      .filter(({ at }) => at > 0)
      .sort((a, b) => b.at - a.at)
      .map(({ record }) => record);
  }

  #play(run: (id: string, around: Surroundings) => Decision, chosen?: string): string {
    const id = chosen ?? uuid(this.#count + 1);
    const recalled: Recalled = new Map();
    const around = { now: ++this.#count * 1000, recalled, dice: (purpose: string) => this.dice(id, purpose) };
    for (;;) {
      const decision = run(id, around);
      if ('refusal' in decision) throw decision.refusal;
      if ('event' in decision) return this.#commit(decision.event);
      for (const key of decision.needs.map(keyOf)) recalled.set(key, this.stored.get(key)?.value ?? null);
    }
  }

  #commit(event: TableEvent): string {
    // Through JSON, as storage is.
    const { changes } = JSON.parse(JSON.stringify(event)) as TableEvent;
    for (const change of changes) {
      if (change.value)
        this.stored.set(keyOf(change), { kind: change.kind, value: change.value } as TableRecord);
      else this.stored.delete(keyOf(change));
    }
    const transition = applyEvent(this.state, { changes });
    for (const seatId of this.state.seats.keys()) {
      const viewer = viewerOf(this.state, seatId);
      const update = viewer && updateFor(viewer, transition);
      if (update) this.sent.set(seatId, [...(this.sent.get(seatId) ?? []), update]);
    }
    return event.recordId ?? event.id;
  }
}
