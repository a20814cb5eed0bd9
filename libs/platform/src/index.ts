export { Readiness } from './health.controller';
export * from './platform';
