export * from './drafts';
export * from './quotas';
export * from './storage-tables';
export { bytesStored } from './usage';
