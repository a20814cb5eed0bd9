import { AccountDeletion } from '@chalkpost/audit';
import { Secret } from '@chalkpost/config';
import type { Origin, Position } from '@chalkpost/event-store';
import { Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { endPushWithSession } from './accounts/preferences/end-push-with-session';
import { OpenAccount } from './accounts/profile/profile.commands';
import { AuditorGate } from './audit/auditors/auditor-gate';
import type { AccountDetails, AuthHooks, EndedSession } from './auth/auth-hooks';
import type { Caller } from './auth/guards/caller';
import { ReadTableWaiter } from './cqrs/read-table-waiter';

/** Connects `auth/` to the features, which it may not import. */
@Injectable()
export class FeatureAuthHooks implements AuthHooks {
  constructor(
    private readonly auditors: AuditorGate,
    private readonly deletion: AccountDeletion,
    private readonly commands: CommandBus,
    private readonly readTables: ReadTableWaiter,
    private readonly secret: Secret,
  ) {}

  admitAuditor(request: FastifyRequest, reply: FastifyReply): Promise<Caller | undefined> {
    return this.auditors.admit(request, reply);
  }

  async openAccount(origin: Origin, details: AccountDetails): Promise<Position> {
    return (await this.commands.execute(new OpenAccount(origin, details))).position;
  }

  async deleteAccount(origin: Origin): Promise<boolean> {
    const position = await this.deletion.request(origin);
    return position !== undefined && this.readTables.waitFor(position);
  }

  sessionEnded(session: EndedSession): Promise<void> {
    return endPushWithSession(this.commands, this.secret, session);
  }
}
