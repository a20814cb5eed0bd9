export * from './start';
export * from './stripe-setup';
export * from './backup/back-up';
export * from './backup/held-mail';
export * from './backup/primary-tables';
export * from './backup/restore';
export * from './backup/verify-backup';
export * from './doctor/examine';
export { checkLog } from './auditing/check-log';
