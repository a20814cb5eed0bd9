export * from './account-tables';
export * from './mail-cap';
export * from './suspensions';
