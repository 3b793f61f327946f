import { GraphQLError } from 'graphql';
import type { Logger } from 'pino';
import { Refusal } from '@take-ten/table';
import { StorageError } from '../storage/database.ts';

/** GraphQL quotes a faulty variable whole, and a key or a secret id may lie beside the fault. */
const unquoted = (message: string) =>
  message.replace(
    /^(Variable "\$\w+") got invalid value .*?((?: at "[\w.[\]]+")?; (?=[A-Z]))/s,
    '$1 is not valid$2',
  );

function refusalFor(error: unknown, log: Logger): Refusal {
  const cause = (error instanceof GraphQLError && error.originalError) || error;
  if (cause instanceof Refusal) return cause;
  // With no path, the fault was found in the request before anything ran.
  if (error instanceof GraphQLError && !error.path) return new Refusal('BAD_INPUT', unquoted(error.message));
  log.error({ err: cause }, 'An operation failed');
  if (!(cause instanceof StorageError)) return new Refusal('INTERNAL', 'Something went wrong on the server.');
  return new Refusal(
    'UNAVAILABLE',
    cause.fault === 'FULL'
      ? 'The server’s disk is full, so that was not saved. Free some space, and try again.'
      : 'The server cannot reach its data just now. Try again in a moment.',
  );
}

/** The one way that an error reaches a client: a code from the closed list, and a message fit to show. */
export function masked(error: unknown, log: Logger): GraphQLError {
  const { code, message } = refusalFor(error, log);
  const located = error instanceof GraphQLError ? error : undefined;
  const place = located?.path
    ? { path: located.path }
    : { source: located?.source, positions: located?.positions };
  return new GraphQLError(message, { ...place, extensions: { code } });
}
