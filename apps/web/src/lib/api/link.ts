import { Client, subscriptionExchange } from '@urql/core';
import { createClient } from 'graphql-ws/client';
import type { TableView } from '@take-ten/table';
import { answerOf, mutationFor, type Answer, type Failure } from './answer.ts';

export interface Receipt {
  id: string;
  recordId: string | null;
}

export interface LinkOptions<View> {
  url: string;
  /** The connection parameters that say which seat this is. */
  credentials: Record<string, string>;
  selection: string;
  onView: (view: View) => void;
  onDown: () => void;
  onRefused: (failure: Failure) => void;
  webSocketImpl?: unknown;
}

const PING_EVERY = 10_000;
const PATIENCE = 3000;
const LONGEST_WAIT = 3000;

/** One seat's socket. It reconnects without end, and each time starts again from a snapshot. */
export function openLink<View extends TableView>(options: LinkOptions<View>) {
  let socket: WebSocket | undefined;
  let overdue: ReturnType<typeof setTimeout> | undefined;
  let hurry: (() => void) | undefined;

  const heard = () => {
    clearTimeout(overdue);
    overdue = undefined;
  };
  const awaitAnswer = (patience = PATIENCE) =>
    (overdue ??= setTimeout(() => (heard(), ws.terminate()), patience));

  const ws = createClient({
    url: options.url,
    connectionParams: options.credentials,
    webSocketImpl: options.webSocketImpl,
    keepAlive: PING_EVERY,
    lazyCloseTimeout: 60_000,
    retryAttempts: Infinity,
    shouldRetry: () => true,
    retryWait: (tries) =>
      new Promise((resolve) => {
        hurry = resolve;
        setTimeout(resolve, Math.min(LONGEST_WAIT, 200 * 2 ** tries) * (0.5 + Math.random() / 2));
      }),
    on: {
      connecting: () => void awaitAnswer(3 * PATIENCE),
      connected: (opened) => (socket = opened as WebSocket),
      message: heard,
      ping: (received) => void (received || awaitAnswer()),
      closed() {
        heard();
        socket = undefined;
        options.onDown();
      },
    },
  });

  const client = new Client({
    url: options.url,
    exchanges: [
      subscriptionExchange({
        enableAllOperations: true,
        forwardSubscription: ({ query = '', variables }) => ({
          subscribe: (sink) => ({ unsubscribe: ws.subscribe({ query, variables }, sink) }),
        }),
      }),
    ],
  });

  /** After a screen lock or a change of network, a socket can look open and be dead. */
  function probe(): void {
    hurry?.();
    if (socket?.readyState !== 1) return;
    socket.send('{"type":"ping"}');
    awaitAnswer();
  }

  let watching: { unsubscribe: () => void } | undefined;
  function watch(): void {
    watching?.unsubscribe();
    watching = client
      .subscription<Record<string, View>>(`subscription{tableUpdates${options.selection}}`, {})
      .subscribe((result) => {
        // urql repeats the last result to mark the end of a subscription.
        if (!result.error && !result.hasNext) return options.onRefused({ code: 'UNAVAILABLE', message: '' });
        const answer = answerOf(result);
        if (answer.ok) options.onView(answer.value);
        else options.onRefused(answer);
      });
  }
  watch();

  return {
    probe,
    watch,
    async send(name: string, input: object): Promise<Answer<Receipt>> {
      const slow = setTimeout(probe, PATIENCE / 2);
      const result = await client.mutation<Record<string, Receipt>>(mutationFor(name, 'id recordId'), {
        input,
      });
      clearTimeout(slow);
      return answerOf(result);
    },
    close(): void {
      watching?.unsubscribe();
      heard();
      Promise.resolve(ws.dispose()).catch(() => undefined);
    },
  };
}

export type Link = ReturnType<typeof openLink>;
