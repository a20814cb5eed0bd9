export * from './access';
export * from './changes';
export * from './event-definition';
export * from './refusals';
export * from './stream';
export * from './text';
export * from './time';
