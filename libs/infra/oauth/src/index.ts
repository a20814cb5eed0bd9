export * from './discovery';
export * from './failures';
export * from './mail-grant';
export * from './mail-sign-in';
