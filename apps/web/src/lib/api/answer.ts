import type { RefusalCode } from '@take-ten/table';

export interface Failure {
  /** UNREACHABLE where no answer came, so that it is unknown whether the server acted. */
  code: RefusalCode | 'UNREACHABLE';
  message: string;
}
export type Answer<T> = { ok: true; value: T } | ({ ok: false } & Failure);

export const UNREACHABLE = {
  ok: false,
  code: 'UNREACHABLE',
  message: 'The table cannot be reached. Check that you are on the same network as the DM, and try again.',
} as const;

/** The one root field of a result, or why there is none. */
export function answerOf<T>(
  data: Record<string, T> | null | undefined,
  [refusal]: { message: string; extensions?: { code?: unknown } }[] = [],
): Answer<T> {
  if (refusal)
    return {
      ok: false,
      code: (refusal.extensions?.code ?? 'INTERNAL') as RefusalCode,
      message: refusal.message,
    };
  return data ? { ok: true, value: Object.values(data)[0] as T } : UNREACHABLE;
}

/** A mutation whose one argument is `input`, of the type named after it. */
export const mutationFor = (name: string, selection: string): string =>
  `mutation($input:${name.charAt(0).toUpperCase()}${name.slice(1)}Input!){${name}(input:$input){${selection}}}`;
