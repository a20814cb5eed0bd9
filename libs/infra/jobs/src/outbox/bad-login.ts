/** The mailbox may be a teacher's own, and repeated failed logins would get it locked. */
export const BACKOFF_AFTER_BAD_LOGIN = 15 * 60_000;
