import { Settings } from '@chalkpost/config';
import { Database } from '@chalkpost/database';
import { Clock } from '@chalkpost/runtime';
import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { hasAnyAccount, invite } from './invitations';

/** Where sign-up is by invitation, a start with no account makes the link that the operator signs up with. */
@Injectable()
export class FirstInvitation implements OnApplicationBootstrap {
  link?: string;

  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  async onApplicationBootstrap(): Promise<void> {
    const { signUp, publicUrl } = this.settings;
    const db = this.database.sql;
    if (signUp.byInvitation && !(await hasAnyAccount(db)))
      this.link = await invite(db, publicUrl, null, this.clock.now());
  }
}
