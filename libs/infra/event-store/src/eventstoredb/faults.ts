import { StoreUnavailable } from '@chalkpost/runtime';
import type { EndPoint } from '@eventstore/db-client';

export const STORE = 'EventStoreDB';

/** Commands fail as for any unavailable store. But waiting will not help, so the message says what to change. */
export class EventStoreMisconfigured extends StoreUnavailable {
  constructor(message: string, cause: unknown) {
    super(STORE, cause);
    this.message = message;
  }
}

export const LOG_WENT_BACK =
  'The database has seen events that the event log lacks: the log has been put back to an earlier state. ' +
  'Bring the newer log back, or stop every service and run "chalkpost accept-log" to go on from this one.';

/** Work waits as for any unavailable store, since the operator may still bring the newer log back. */
export class LogWentBack extends StoreUnavailable {
  constructor() {
    super(STORE, undefined);
    this.message = LOG_WENT_BACK;
  }
}

/**
 * Also checks the cause: commands that were queued behind the one that found the rollback fail with it as
 * their cause.
 */
export function wentBack(error: unknown): boolean {
  return error instanceof LogWentBack || (error instanceof StoreUnavailable && wentBack(error.cause));
}

export class NoResponse extends Error {}

export type Fault =
  /** The server has refused the request for good, or the fault is in this process. */
  | { kind: 'final'; error: unknown }
  | { kind: 'not-leader'; leader: EndPoint }
  /** Nothing was sent. */
  | { kind: 'unreachable' }
  /** A write may or may not have been made. */
  | { kind: 'transient' };

/** The client's errors are recognised by their fields, since importing their classes would load the client. */
interface ClientError extends Error {
  type?: string;
  code?: unknown;
  leader?: EndPoint;
}

/** gRPC's CANCELLED, UNKNOWN, DEADLINE_EXCEEDED, RESOURCE_EXHAUSTED, ABORTED, INTERNAL and UNAVAILABLE. */
const TRANSIENT: unknown[] = [1, 2, 4, 8, 10, 13, 14];
const UNKNOWN = 2;
const UNAUTHENTICATED = 16;

export function isError(error: unknown, type: string): boolean {
  return (error as ClientError | undefined)?.type === type;
}

/** A read of `$all` began inside a record. Only the error's message distinguishes this from a transient fault. */
export function isInvalidPosition(error: unknown): boolean {
  const { code, message } = error as ClientError;
  return code === UNKNOWN && /invalid ?position/i.test(message);
}

export function diagnose(error: unknown): Fault {
  const { type, code, leader, message } = error as ClientError;
  if (leader) return { kind: 'not-leader', leader };
  if (isInvalidPosition(error)) return { kind: 'final', error };
  if (code === UNAUTHENTICATED)
    return misconfigured('EventStoreDB refused the user name or password in EVENTSTORE_URL.', error);
  if (type === 'access-denied')
    return misconfigured(
      'EventStoreDB denied access. EVENTSTORE_URL needs a user who may write streams and read $all: one in the $admins group, or in the access list of $all.',
      error,
    );
  if (/^Failed to discover|No connection established|Name resolution failed/.test(message))
    return isTlsFault(message) ? misconfigured(tlsAdvice(message), error) : { kind: 'unreachable' };
  return error instanceof NoResponse || TRANSIENT.includes(code)
    ? { kind: 'transient' }
    : { kind: 'final', error };
}

/** The error for a call that has used up its attempts. */
export function unavailable(cause: unknown, plaintext: boolean): StoreUnavailable {
  const { message } = cause as ClientError;
  const error = new StoreUnavailable(STORE, cause);
  // In these two cases the client keeps no trace of a TLS fault, so it can only be suggested.
  if (message.startsWith('Failed to discover'))
    error.message +=
      ': no node in EVENTSTORE_URL could be asked for the leader. Check its hosts and TLS options.';
  else if (plaintext && /No connection established/.test(message) && !/connect E[A-Z]+/.test(message))
    error.message += ': it hung up at once, as it does if it requires TLS and EVENTSTORE_URL has tls=false.';
  return error;
}

function isTlsFault(message: string): boolean {
  return /certificate|SSL routines|ERR_TLS|ERR_SSL/i.test(message);
}

function tlsAdvice(message: string): string {
  const reason = message.replace(/^.*Last error: (Error: )?|\.? Resolution note:.*$/gs, '').trim();
  return (
    `TLS with EventStoreDB failed (${reason}). In EVENTSTORE_URL, ` +
    'name its certificate authority with tlsCAFile, or set tls=false if it runs without TLS.'
  );
}

function misconfigured(message: string, cause: unknown): Fault {
  return { kind: 'final', error: new EventStoreMisconfigured(message, cause) };
}
