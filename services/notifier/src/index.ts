export * from './notifier';
export * from './due-work/held-mail';
export type { HeldKind } from './due-work/task';
