import { pino, type DestinationStream, type Logger } from 'pino';

/** A driver's error carries the values that it was sent, so only these fields of any error are logged. */
function outline(error: unknown): object {
  if (!(error instanceof Error)) return { message: 'Something other than an error was thrown' };
  const { name, message, stack, cause } = error;
  return { name, message, stack, cause: cause ? outline(cause) : undefined };
}

/** One JSON object a line. No address, header, query or variable is ever passed to it. */
export const createLog = (level = 'info', destination: DestinationStream = process.stderr): Logger =>
  pino({ level, base: { pid: process.pid }, serializers: { err: outline } }, destination);
