import { answerOf, UNREACHABLE, type Answer } from './answer.ts';

export type Variables = Record<string, unknown>;

/**
 * One query or mutation over HTTP, as a seat of this browser or as none. It answers with its root field.
 * On wifi that leads nowhere a request neither fails nor ends, so it is given up after `patience` milliseconds.
 * It needs no cache or stream, so the join page can do without urql, which comes with a seat's socket.
 */
export async function request<T>(
  query: string,
  variables: Variables = {},
  seatId?: string,
  patience = 120_000,
): Promise<Answer<T>> {
  try {
    const response = await fetch('/graphql', {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...(seatId && { 'x-seat': seatId }) },
      body: JSON.stringify({ query, variables }),
      signal: AbortSignal.timeout(patience),
    });
    const { data, errors } = await response.json();
    return answerOf<T>(data, errors);
  } catch {
    return UNREACHABLE;
  }
}
