import type { Origin, Position } from '@chalkpost/event-store';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Caller } from './guards/caller';

export interface EndedSession {
  id: string;
  userId: string;
}

export interface AccountDetails {
  fullName: string;
  email: string;
  timeZone: string;
}

/** What `auth/` needs from the features above it. The root module provides it. */
export abstract class AuthHooks {
  /** Returns undefined unless the request claims to be an auditor's, and throws if that claim is refused. */
  abstract admitAuditor(request: FastifyRequest, reply: FastifyReply): Promise<Caller | undefined>;

  /** Starts the account's stream, unless it exists. Returns the position that the read tables must reach to show it. */
  abstract openAccount(origin: Origin, details: AccountDetails): Promise<Position>;

  /** Returns whether the deletion is finished already. */
  abstract deleteAccount(origin: Origin): Promise<boolean>;

  /** Must not throw, since signing out has to work while the log is unavailable. */
  abstract sessionEnded(session: EndedSession): Promise<void>;
}
