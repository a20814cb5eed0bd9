import { isDiskFull, StoreUnavailable } from '@chalkpost/runtime';

const SOCKET = /^(ECONNREFUSED|ECONNRESET|EPIPE|ETIMEDOUT|EHOSTUNREACH|ENETUNREACH|ENOTFOUND|EAI_AGAIN)$/;
/** SQLSTATE: a connection fault, no room or resources, or a server that is starting or stopping. */
const SERVER = /^(08...|53...|57P0.)$/;
/** `pg` gives these no code. */
const DRIVER =
  /^(Connection terminated|timeout exceeded when trying to connect|Client has encountered a connection error)/;

/** Whether retrying later may help, as opposed to a fault in the request or a bug. */
export function isOutage(error: unknown): boolean {
  if (error instanceof StoreUnavailable || isDiskFull(error)) return true;
  if (typeof error !== 'object' || error === null) return false;
  const { code = '', message = '' } = error as Partial<NodeJS.ErrnoException>;
  return SOCKET.test(code) || SERVER.test(code) || DRIVER.test(message);
}
