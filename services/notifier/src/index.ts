export * from './notifier';
export * from './due-work/held-mail';
export { wakeMailOf } from './mail/wake-mail';
export type { HeldKind } from './due-work/task';
export { Cursor } from './incoming/cursor';
