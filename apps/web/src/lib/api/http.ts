import { Client, fetchExchange, type AnyVariables } from '@urql/core';
import { answerOf, UNREACHABLE, type Answer } from './answer.ts';

const client = new Client({ url: '/graphql', exchanges: [fetchExchange], preferGetMethod: false });

/**
 * One query or mutation over HTTP, as a seat of this browser or as none. It answers with its root field.
 * On wifi that leads nowhere a request neither fails nor ends, so it is given up after `patience` milliseconds.
 */
export function request<T>(
  document: string,
  variables: AnyVariables = {},
  seatId?: string,
  patience = 120_000,
): Promise<Answer<T>> {
  const context = { fetchOptions: { headers: seatId ? { 'x-seat': seatId } : undefined } };
  const source = document.trimStart().startsWith('mutation')
    ? client.mutation<Record<string, T>>(document, variables, context)
    : // Operations alike but for their seat must not be taken for one.
      client.query<Record<string, T>>(
        document,
        { ...variables, seatId },
        { ...context, requestPolicy: 'network-only' },
      );
  return new Promise((resolve) => {
    const overdue = setTimeout(() => (asking.unsubscribe(), resolve(UNREACHABLE)), patience);
    const asking = source.subscribe((result) => {
      clearTimeout(overdue);
      resolve(answerOf(result));
      queueMicrotask(() => asking.unsubscribe());
    });
  });
}
