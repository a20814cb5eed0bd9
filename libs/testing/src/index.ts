export * from './api-client';
export * from './free-port';
export * from './needs';
export * from './postgres-server';
export * from './product';
export * from './smtp-server';
export * from './suites';
export * from './until';
