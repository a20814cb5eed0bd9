export * from './command-api.module';
export { httpAdapter, setUpHttp } from './http/set-up-http';
export * from './mailbox/mailbox-access';
