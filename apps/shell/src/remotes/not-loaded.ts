/** `moved` is to a host that the page's security policy lacks. That cannot be widened, so it takes a new page. */
export type Reason = 'broken' | 'incompatible' | 'moved';

/** A remote did not arrive. One that arrived and then failed throws its own error. */
export class NotLoaded extends Error {
  constructor(
    readonly reason: Reason,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}
