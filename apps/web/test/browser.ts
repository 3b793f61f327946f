// As much of a browser as a seat's table uses.
import { onTestFinished, vi } from 'vitest';

/** `onWrite` is told of each change a moment later, as another tab would be. */
export function memoryStorage(onWrite = () => undefined) {
  const items = new Map();
  const written = (key, newValue) => setImmediate(() => onWrite({ key, newValue }));
  return {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index],
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => (items.set(key, value), written(key, value)),
    removeItem: (key) => items.delete(key) && written(key, null),
  };
}

export function stubBrowser(origin) {
  const window = new EventTarget();
  const storage = memoryStorage((change) =>
    window.dispatchEvent(Object.assign(new Event('storage'), change)),
  );
  vi.stubGlobal('location', { origin });
  vi.stubGlobal('document', new EventTarget());
  vi.stubGlobal('addEventListener', window.addEventListener.bind(window));
  vi.stubGlobal('localStorage', storage);
  onTestFinished(() => vi.unstubAllGlobals());
}
