/** What this device keeps, as JSON under one prefix. Storage that is full or switched off keeps nothing. */
export class Shelf {
  constructor(
    readonly prefix: string,
    private readonly storage: () => Storage = () => localStorage,
  ) {}

  get<T>(key: string): T | undefined {
    try {
      return (JSON.parse(this.storage().getItem(this.prefix + key) ?? 'null') as T | null) ?? undefined;
    } catch {
      return undefined;
    }
  }

  /** Undefined removes. */
  set(key: string, value: unknown): void {
    try {
      if (value === undefined) this.storage().removeItem(this.prefix + key);
      else this.storage().setItem(this.prefix + key, JSON.stringify(value));
    } catch {
      // The server holds whatever matters; play goes on from memory.
    }
  }

  keys(): string[] {
    try {
      const storage = this.storage();
      const all = Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? '');
      return all.filter((key) => key.startsWith(this.prefix)).map((key) => key.slice(this.prefix.length));
    } catch {
      return [];
    }
  }

  within(name: string): Shelf {
    return new Shelf(`${this.prefix}${name}/`, this.storage);
  }

  clear(): void {
    for (const key of this.keys()) this.set(key, undefined);
  }
}

export const device = new Shelf('take-ten/');
