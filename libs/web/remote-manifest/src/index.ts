export * from './claims';
export * from './listing';
export * from './manifest';
export * from './page-files';
