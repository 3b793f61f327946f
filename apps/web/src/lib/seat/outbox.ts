import type { CommandInput, CommandName } from '@take-ten/table';
import type { Answer, Failure } from '../api/answer.ts';
import { newId } from '../api/id.ts';
import type { Receipt } from '../api/link.ts';
import type { Shelf } from './shelf.ts';

/** A command on its way. It stays on the device until the server has answered it. */
export type Parcel<Name extends CommandName = CommandName> = {
  [N in Name]: {
    id: string;
    name: N;
    input: CommandInput<N>;
    /** What it is, in words: "Vex’s Spot roll". */
    label: string;
    at: number;
    /** Until then it is held back, and can be taken back. */
    heldUntil?: number;
    /** If it is still unsent by then, its sender is asked whether it should go. */
    staleAt?: number;
    /** It may have reached the server, so it can no longer be withdrawn. */
    tried?: boolean;
    refused?: string;
  };
}[Name];

export interface Handling {
  label: string;
  /** Milliseconds. */
  hold?: number;
  keepsFor?: number;
}

const PASSING: readonly Failure['code'][] = ['UNREACHABLE', 'UNAVAILABLE', 'RATE_LIMITED'];
const RETRY_AFTER = 1000;

export const isStale = ({ staleAt = Infinity, tried }: Parcel, now: number): boolean =>
  !tried && now >= staleAt;

/** Sends one seat's commands in order, each until it is answered. The id makes sending one twice harmless. */
export class Outbox {
  parcels: Parcel[];
  /** Why the server cannot take commands just now, if it has said. */
  delay?: string;
  #deliver?: (name: CommandName, input: object) => Promise<Answer<Receipt>>;
  #sending = false;
  #timer?: ReturnType<typeof setTimeout>;
  readonly #waiting = new Map<string, (receipt: Receipt | null) => void>();

  constructor(
    private readonly shelf: Shelf,
    private readonly onChange: (parcels: Parcel[]) => void,
  ) {
    this.parcels = shelf
      .keys()
      .flatMap((id) => shelf.get<Parcel>(id) ?? [])
      .sort((a, b) => a.at - b.at);
  }

  /** Settles with the receipt, or with null where the command was refused or withdrawn. */
  post<Name extends CommandName>(
    name: Name,
    input: CommandInput<Name>,
    handling: Handling,
  ): Promise<Receipt | null> {
    const { label, hold, keepsFor } = handling;
    const at = Math.max(Date.now(), (this.parcels.at(-1)?.at ?? 0) + 1);
    const parcel = {
      id: newId(),
      name,
      input,
      label,
      at,
      heldUntil: hold && at + hold,
      staleAt: keepsFor && at + keepsFor,
    };
    // Copied, so that it goes as it was at the tap, whatever its form holds later.
    this.#put(JSON.parse(JSON.stringify(parcel)) as Parcel);
    const answered = new Promise<Receipt | null>((resolve) => this.#waiting.set(parcel.id, resolve));
    void this.#flush();
    return answered;
  }

  /** Sends one that is held or stale without more delay. */
  release(id: string): void {
    const parcel = this.parcels.find((each) => each.id === id);
    if (parcel) this.#put({ ...parcel, heldUntil: undefined, staleAt: undefined });
    void this.#flush();
  }

  /** Takes back one that has not left, or dismisses one that was refused. */
  discard(id: string): void {
    if (this.parcels.some((each) => each.id === id && (!each.tried || each.refused))) this.#finish(id, null);
  }

  /** Another tab of this seat changed a parcel. */
  reread(id: string): void {
    const parcel = this.shelf.get<Parcel>(id);
    const others = this.parcels.filter((each) => each.id !== id);
    this.#show(parcel ? [...others, parcel].sort((a, b) => a.at - b.at) : others);
    void this.#flush();
  }

  connect(deliver: (name: CommandName, input: object) => Promise<Answer<Receipt>>): void {
    this.#deliver = deliver;
    void this.#flush();
  }

  disconnect(): void {
    this.#deliver = undefined;
    clearTimeout(this.#timer);
  }

  async #flush(): Promise<void> {
    if (this.#sending || !this.#deliver) return;
    clearTimeout(this.#timer);
    const now = Date.now();
    const due = this.parcels.filter((parcel) => !parcel.refused && !isStale(parcel, now));
    const parcel = due.find(({ heldUntil }) => (heldUntil ?? 0) <= now);
    if (!parcel) {
      if (due.length) this.#later(Math.min(...due.map(({ heldUntil }) => heldUntil ?? now)) - now);
      return;
    }

    this.#sending = true;
    const sent = { ...parcel, tried: true };
    this.#put(sent);
    const answer = await this.#deliver(parcel.name, { ...parcel.input, id: parcel.id });
    this.#sending = false;
    const passing = !answer.ok && PASSING.includes(answer.code);
    this.delay = passing && answer.code !== 'UNREACHABLE' ? answer.message : undefined;
    if (passing) {
      this.#show([...this.parcels]);
      return this.#later(RETRY_AFTER);
    }
    if (answer.ok) this.#finish(parcel.id, answer.value);
    else {
      this.#put({ ...sent, refused: answer.message });
      this.#settle(parcel.id, null);
    }
    return this.#flush();
  }

  #later(wait: number): void {
    this.#timer = setTimeout(() => void this.#flush(), wait);
  }

  #put(parcel: Parcel): void {
    this.shelf.set(parcel.id, parcel);
    const index = this.parcels.findIndex(({ id }) => id === parcel.id);
    this.#show(index < 0 ? [...this.parcels, parcel] : this.parcels.with(index, parcel));
  }

  #finish(id: string, receipt: Receipt | null): void {
    this.shelf.set(id, undefined);
    this.#show(this.parcels.filter((parcel) => parcel.id !== id));
    this.#settle(id, receipt);
  }

  #settle(id: string, receipt: Receipt | null): void {
    this.#waiting.get(id)?.(receipt);
    this.#waiting.delete(id);
  }

  #show(parcels: Parcel[]): void {
    this.parcels = parcels;
    this.onChange(parcels);
  }
}
