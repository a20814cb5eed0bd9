/** The mailbox may be a teacher's own, which a stream of bad logins would get locked. */
export const REST_AFTER_BAD_LOGIN = 15 * 60_000;
