export * from './environment';
export * from './loopback';
export * from './secret';
export * from './settings';
