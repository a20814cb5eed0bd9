export * from './contract';
export { defineRemote } from './define-remote';
export { ShellContext, useShell } from './shell-context';
export { Slot } from './slot';
export { useFullScreen } from './use-full-screen';
