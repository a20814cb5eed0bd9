export * from './command-api';
export { examineRemotes } from './site/front-end/examine-remotes';
export * from './auth/migrations';
export { AUTH } from './auth/create-auth';
export { removeFactors } from './auth/second-factor/remove-factors';
export { discoverSignOn } from './auth/sso/discovery';
export * as administration from './accounts/administration/administration';
export * as apiCommands from './api-commands';
export { RequestRateLimiter } from './http/rate-limits/request-rate-limiter';
