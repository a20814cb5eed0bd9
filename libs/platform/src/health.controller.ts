import { Settings } from '@chalkpost/config';
import { Database } from '@chalkpost/database';
import { EventLog } from '@chalkpost/event-store';
import type { Background } from '@chalkpost/runtime';
import { Controller, Get, Injectable, Res } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { sql } from 'kysely';
import { DISK_FULL, isDataDiskFull } from './disk-room';

/** A process is ready while its stores answer, its disk has room and none of its background loops is stuck. */
@Injectable()
export class Readiness {
  private readonly loops: Background[] = [];

  constructor(
    private readonly database: Database,
    private readonly log: EventLog,
    private readonly settings: Settings,
  ) {}

  watch(...loops: Background[]): void {
    this.loops.push(...loops);
  }

  async faults(): Promise<string[]> {
    const stuck = this.loops
      .filter((loop) => loop.failures > 0)
      .map((loop) => `${loop.name} is stopped by an error`);
    const ask = (store: string, question: Promise<unknown>): Promise<string[]> =>
      question.then(
        () => [],
        () => [`${store} is not answering`],
      );
    const away = await Promise.all([
      ask('The database', sql`select 1`.execute(this.database.sql)),
      ask('The event log', this.log.head()),
    ]);
    const full = (await isDataDiskFull(this.settings)) ? [DISK_FULL] : [];
    return [...away.flat(), ...full, ...stuck];
  }
}

@ApiExcludeController()
@Controller()
export class HealthController {
  constructor(private readonly readiness: Readiness) {}

  @Get('healthz')
  alive(): object {
    return { status: 'ok' };
  }

  @Get('readyz')
  async ready(@Res({ passthrough: true }) reply: FastifyReply): Promise<object> {
    const faults = await this.readiness.faults();
    if (faults.length === 0) return { status: 'ok' };
    reply.status(503);
    return { status: 'unavailable', faults };
  }
}
