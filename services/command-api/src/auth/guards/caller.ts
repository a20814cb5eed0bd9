import type { Access } from '@chalkpost/rules';

export interface Caller {
  access: Access;
  /** Only a browser that is signed in has one. */
  sessionId?: string;
}
