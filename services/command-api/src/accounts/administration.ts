// What the `chalkpost` command does to accounts. None of it needs a running command-api.
export { closeAccount } from '../auth/account-deletion';
export { INVITATION_DAYS, invite } from '../auth/invitations';
export { accountMessage, factorChangeWords } from '../auth/security-notices';
export * from './list-accounts';
export * from './suspend-account';
