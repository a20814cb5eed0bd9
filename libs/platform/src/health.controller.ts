import { Database } from '@chalkpost/database';
import type { Loop } from '@chalkpost/runtime';
import { Controller, Get, Injectable, Res } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { sql } from 'kysely';

/** A process is ready while its database answers and none of its background loops is stuck. */
@Injectable()
export class Readiness {
  private readonly loops: Loop[] = [];

  constructor(private readonly database: Database) {}

  watch(...loops: Loop[]): void {
    this.loops.push(...loops);
  }

  async faults(): Promise<string[]> {
    const stuck = this.loops
      .filter((loop) => loop.failures > 0)
      .map((loop) => `${loop.name} is stopped by an error`);
    const away = await sql`select 1`.execute(this.database.sql).then(
      () => [],
      () => ['The database is not answering'],
    );
    return [...away, ...stuck];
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
