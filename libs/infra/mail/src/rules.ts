export * from './mail-result.rules';
