import type { Shelf } from '../seat/shelf.ts';

/** A form's working copy. It is kept on this device until it is saved or discarded, whatever arrives meanwhile. */
export class Draft<T> {
  value: T;
  /** It was left unsaved on an earlier visit. */
  restored: boolean;
  readonly #saved: string;
  #closed = false;

  constructor(
    private readonly shelf: Shelf,
    private readonly key: string,
    saved: T,
  ) {
    this.#saved = JSON.stringify(saved);
    const kept = shelf.get<T>(key);
    this.value = $state(kept ?? (JSON.parse(this.#saved) as T));
    this.restored = $state(kept !== undefined);
    $effect(() => {
      const unsaved = this.changed ? this.value : undefined;
      if (!this.#closed) shelf.set(key, unsaved);
    });
  }

  get changed(): boolean {
    return JSON.stringify(this.value) !== this.#saved;
  }

  close(): void {
    this.#closed = true;
    this.shelf.set(this.key, undefined);
  }
}
