// What the `chalkpost` command does to accounts. None of it needs a running command-api.
export { closeAccount } from './close-account';
export { INVITATION_DAYS, invite } from '../../auth/sign-up/invitations';
export { accountMessage, factorChangeText } from '../../auth/mail/security-notices';
export * from './list-accounts';
export * from './suspend-account';
