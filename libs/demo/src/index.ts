export * from './seed';
export * from './stepping-clock';
export * from './term/calendar';
