export * from './environment';
export * from './loopback';
export * from './push-keys';
export * from './secret';
export * from './settings';
export type { DkimSettings } from './dkim-settings';
export type { ReplySettings } from './reply-settings';
export type { KafkaSettings } from './kafka-settings';
export type { S3Settings } from './s3-settings';
