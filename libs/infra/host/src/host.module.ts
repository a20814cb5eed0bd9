import { Secret, Settings } from '@chalkpost/config';
import { Database } from '@chalkpost/database';
import { EventBus } from '@chalkpost/event-bus';
import { Codec, EventCatalog, EventLog, KeyRing, Streams } from '@chalkpost/event-store';
import { FileStore } from '@chalkpost/files';
import { FollowUps, JobTypes } from '@chalkpost/jobs';
import { LocalMailbox, Mailer, MailHealth, MailRateLimiter } from '@chalkpost/mail';
import { Progress, ReadTables } from '@chalkpost/projections';
import { Clock } from '@chalkpost/runtime';
import { Module, type DynamicModule } from '@nestjs/common';
import { byName } from './by-name';
import { Contexts } from './context';
import { HealthController, Readiness } from './health.controller';
import { Metrics, MetricsController } from './metrics.controller';
import type { Parts } from './parts';

export const PARTS = Symbol('parts');

/** Offers the parts, and the contexts' providers, to every service in the process. */
@Module({ controllers: [HealthController, MetricsController] })
export class HostModule {
  static offering(parts: Parts, isPublic: boolean): DynamicModule {
    const { contexts, catalog, readTables, settings, secret, clock, database, streams, mailer } = parts;
    const followUps = contexts.named((context) => context.followUps);
    const providers = [
      { provide: PARTS, useValue: parts },
      { provide: Contexts, useValue: contexts },
      { provide: EventCatalog, useValue: catalog },
      { provide: ReadTables, useValue: readTables },
      { provide: JobTypes, useValue: contexts.jobTypes },
      { provide: Settings, useValue: settings },
      { provide: Secret, useValue: secret },
      { provide: Clock, useValue: clock },
      { provide: Database, useValue: database },
      { provide: EventLog, useValue: parts.log },
      { provide: KeyRing, useValue: parts.keys },
      { provide: Codec, useValue: parts.codec },
      { provide: Streams, useValue: streams },
      { provide: EventBus, useValue: parts.bus },
      { provide: Mailer, useValue: mailer },
      { provide: MailHealth, useValue: parts.mailHealth },
      {
        provide: MailRateLimiter,
        useFactory: () => MailRateLimiter.open(database.sql, clock, settings.mailPerMinute),
      },
      { provide: FileStore, useValue: parts.files },
      { provide: Progress, useFactory: () => Progress.watch(database, readTables, clock) },
      { provide: LocalMailbox, useValue: parts.mailbox },
      { provide: Metrics, useValue: new Metrics(isPublic) },
      Readiness,
      ...contexts.list.flatMap((context) => context.providers ?? []),
      ...followUps.map(([, type]) => type),
      byName(FollowUps, followUps, (instances) => new FollowUps(instances, catalog)),
    ];
    return { module: HostModule, global: true, providers, exports: providers };
  }
}
