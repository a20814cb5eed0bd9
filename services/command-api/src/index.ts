export * from './command-api';
export { RemotesFile } from './front-end/remotes';
