import { findRule, isSealed } from '@take-ten/rules';
import {
  amended,
  dmCheck,
  Refusal,
  type CommandInput,
  type DmCheck,
  type DmEntry,
  type DmTable,
} from '@take-ten/table';
import { untrack } from 'svelte';
import type { Table } from '../seat/table.svelte.ts';
import { termsOf, type Terms } from './terms.ts';

/** How long a Tell can be taken back. The outbox's tray shows it running down. */
export const TELL_HOLD = 2000;

/** How long the DM’s typing must rest before terms are saved unasked. */
const TYPING_PAUSE = 350;

type Telling = Pick<CommandInput<'tell'>, 'words' | 'nothing' | 'aloud' | 'audience' | 'close'>;

/** Secret rolls that wait to be told, and are not already on their way. */
export function untold(table: Table<DmTable>, check: DmCheck): DmEntry[] {
  if (!check.open || !isSealed(check.visibility)) return [];
  const going = table
    .unsent('tell')
    .filter(({ input }) => input.checkId === check.id)
    .flatMap(({ input }) => input.characterId ?? input.drafts?.map(({ characterId }) => characterId) ?? []);
  return check.entries.filter(({ roll, told, characterId }) => roll && !told && !going.includes(characterId));
}

/** Tells these rolls, in the words now on the DM's screen, whatever happens before the command arrives. */
function tell(table: Table<DmTable>, check: DmCheck, entries: DmEntry[], telling: Telling = {}): void {
  const drafts = entries.map(({ characterId, outcome }) => ({ characterId, words: outcome?.words ?? '…' }));
  const whom = telling.audience === 'TABLE' ? 'the table' : entries.map(({ name }) => name).join(', ');
  const label = telling.aloud ? `Marking ${check.title} as said aloud` : `Telling ${whom}`;
  void table.send('tell', { checkId: check.id, drafts, ...telling }, { label, hold: TELL_HOLD });
}

/** One card in the inbox: the terms that the DM is typing, and the result that they would give. */
export class Resolving {
  /** The DM's own words. They are kept here, so that taking a Tell back does not lose them. */
  edited = $state<string>();
  toTable = $state(false);
  #draft = $state.raw<Terms>();

  constructor(
    private readonly table: Table<DmTable>,
    private readonly saved: () => DmCheck,
  ) {}

  get terms(): Terms {
    const queued = this.table
      .unsent('amendCheck')
      .findLast(({ input }) => input.checkId === this.saved().id)?.input;
    return this.#draft ?? { ...termsOf(this.table.book, this.saved()), ...(queued as Terms | undefined) };
  }
  set terms(terms: Terms) {
    this.#draft = terms;
  }

  readonly #changed = $derived.by(() => {
    const print = ({ task, situation, dc, subject, adjustment }: Terms) =>
      JSON.stringify([task, Object.entries(situation).sort(), dc, subject?.trim() ?? '', adjustment ?? 0]);
    return print(this.saved()) !== print(this.terms);
  });

  /** The card as it will be once the terms are saved. */
  readonly check = $derived.by(() => {
    const saved = this.saved();
    if (!this.#changed || !saved.basis) return saved;
    try {
      return dmCheck(amended(this.table.book, saved.basis, this.terms));
    } catch (error) {
      if (error instanceof Refusal) return saved;
      throw error;
    }
  });

  get words(): string | undefined {
    return this.edited?.trim() || undefined;
  }

  /** The waiting rolls that there are words for. */
  get tellable(): DmEntry[] {
    return untold(this.table, this.check).filter(({ outcome }) => outcome ?? this.words);
  }

  /** False while the card only supposes the terms of an unasked roll. */
  get settled(): boolean {
    return !this.saved().pending || !!this.#draft || !!this.words;
  }

  /** Whether it can be told without being opened, or along with others. */
  get ready(): boolean {
    return this.saved().visibility === 'SECRET' && this.settled && this.tellable.length > 0;
  }

  /** Tells all that the card shows, as it shows it. */
  tellAll(): void {
    this.tell(this.tellable, { words: this.words });
  }

  #amend(): void {
    const { id, title } = this.saved();
    void this.table.send('amendCheck', { ...this.terms, checkId: id }, `Setting the terms of ${title}`);
  }

  /** `even` saves terms that the DM has accepted as they were. */
  save(even = false): void {
    if (even || this.#changed) this.#amend();
    this.#draft = undefined;
  }

  /**
   * For an effect. Only the server knows of earlier tries, whose answer a second try repeats. So where the
   * rules allow one try, terms are saved as they are typed, and the card shows the words that will really go.
   */
  checkForRetry(): (() => void) | undefined {
    const { table } = this;
    const once = this.#draft && findRule(table.book, this.#draft.task)?.once;
    const judged = untrack(() => this.tellable.length > 0);
    if (!once || !judged || table.connection !== 'live' || !untrack(() => this.#changed)) return undefined;
    const timer = setTimeout(() => this.#amend(), TYPING_PAUSE);
    return () => clearTimeout(timer);
  }

  /** Closes the check with nothing more told. */
  clear(): void {
    const { id, title } = this.saved();
    this.save();
    void this.table.send('clearChecks', { checkIds: [id] }, `Clearing ${title}`);
  }

  tell(entries: DmEntry[], telling?: Telling): void {
    const { check } = this;
    this.save();
    tell(this.table, check, entries, { audience: this.toTable ? 'TABLE' : 'ROLLER', ...telling });
  }
}
