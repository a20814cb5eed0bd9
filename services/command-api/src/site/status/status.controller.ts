import { Entitlements, MailCap } from '@chalkpost/accounts';
import { Settings } from '@chalkpost/config';
import { counted } from '@chalkpost/contract';
import { Database } from '@chalkpost/database';
import { EventLog, lagOf } from '@chalkpost/event-store';
import { isDataDiskFull } from '@chalkpost/host';
import { describeMailProblem, MailHealth } from '@chalkpost/mail';
import { liveCheckpoint } from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import { Clock } from '@chalkpost/runtime';
import { countHeldUpMail } from '@chalkpost/schedules';
import { Controller, Get, Module } from '@nestjs/common';
import { ApiProperty } from '@nestjs/swagger';
import { CallerAccess } from '../../auth/guards/signed-in';
import { ResponseField } from '../../http/response-fields';
import { Returns } from '../../http/returns';

const PAGES_BEHIND_AFTER = 10;

class Part {
  @ResponseField.oneOf(['saving', 'pages', 'mail']) name!: 'saving' | 'pages' | 'mail';
  @ResponseField.textOrNull('What is wrong, fit to show. Null if nothing is.') trouble!: string | null;
}

class Status {
  @ApiProperty() operational!: boolean;
  @ApiProperty({ type: [Part] }) parts!: Part[];
}

/** It goes by what the teacher would notice, so it holds however the services are deployed. */
@Controller('api/v1/status')
class StatusController {
  private readonly mailCap: MailCap;

  constructor(
    private readonly database: Database,
    private readonly log: EventLog,
    private readonly settings: Settings,
    private readonly mailHealth: MailHealth,
    private readonly clock: Clock,
    entitlements: Entitlements,
  ) {
    this.mailCap = new MailCap(database.sql, settings.mailCap, entitlements, clock);
  }

  @Get()
  @Returns(Status, 'Whether changes are saved, pages are up to date, and this teacher’s mail is leaving')
  async getStatus(@CallerAccess() access: Access): Promise<Status> {
    const { log, clock } = this;
    const lag = await lagOf(liveCheckpoint, { log, clock, db: this.database.sql }).catch(() => undefined);
    const parts: Part[] = [
      { name: 'saving', trouble: await this.troubleWithSaving(lag !== undefined) },
      {
        name: 'pages',
        trouble: lag && lag > PAGES_BEHIND_AFTER ? 'Your changes are saved, but are slow to show.' : null,
      },
      { name: 'mail', trouble: await this.troubleWithMail(access) },
    ];
    return { operational: parts.every(({ trouble }) => trouble === null), parts };
  }

  private async troubleWithSaving(storesAnswer: boolean): Promise<string | null> {
    if (await isDataDiskFull(this.settings)) return 'The disk is full, so changes may not be saved.';
    return storesAnswer ? null : 'Changes cannot be saved just now.';
  }

  private async troubleWithMail(access: Access): Promise<string | null> {
    if (!this.settings.smtpUrl) return 'No mail server is set up, so mail stays in the local mailbox.';
    const problem = await this.mailHealth.problem();
    if (problem) return describeMailProblem(problem);
    // The plan that sets the cap is in the log, whose outage is reported above.
    const cap = await this.mailCap.reached(access.workspace).catch(() => undefined);
    if (cap)
      return `Your account has reached its limit of ${counted(cap.limit, 'message')} a day. Any more wait, and will be sent from midnight UTC.`;
    const count = await countHeldUpMail(this.database.sql, access, this.clock.now());
    if (count === 0) return null;
    return `${count === 1 ? 'One of your messages is' : `${count} of your messages are`} waiting to be sent, and will still be tried.`;
  }
}

@Module({ controllers: [StatusController] })
export class StatusModule {}
