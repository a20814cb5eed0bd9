export type { Letter } from './letter/letter';
export * from './local-mailbox';
export * from './mailer';
export { SmtpMailer } from './smtp-mailer';
export * from './student-links';
