import { Client, fetchExchange, type AnyVariables } from '@urql/core';
import { answerOf, type Answer } from './answer.ts';

const client = new Client({ url: '/graphql', exchanges: [fetchExchange], preferGetMethod: false });

/** One query or mutation over HTTP, as a seat of this browser or as none. It answers with its root field. */
export async function request<T>(
  document: string,
  variables: AnyVariables = {},
  seatId?: string,
): Promise<Answer<T>> {
  const context = { fetchOptions: { headers: seatId ? { 'x-seat': seatId } : undefined } };
  const source = document.startsWith('mutation')
    ? client.mutation<Record<string, T>>(document, variables, context)
    : // Operations alike but for their seat must not be taken for one.
      client.query<Record<string, T>>(
        document,
        { ...variables, seatId },
        { ...context, requestPolicy: 'network-only' },
      );
  return answerOf(await source);
}
