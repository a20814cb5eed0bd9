export * from './original.rules';
export * from './stored-file.rules';
