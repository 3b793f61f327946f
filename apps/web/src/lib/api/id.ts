/** A random UUID. `crypto.randomUUID` is missing on plain HTTP, where most tables play. */
export function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(31));
  let next = 0;
  return 'xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx'.replace(/[xy]/g, (place) => {
    const digit = (bytes[next++] ?? 0) % 16;
    return (place === 'x' ? digit : 8 + (digit % 4)).toString(16);
  });
}
