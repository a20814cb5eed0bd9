export * from './command-api';
export { RemotesFile } from './front-end/remotes';
export { AUTH } from './auth/create-auth';
