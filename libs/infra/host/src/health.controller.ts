import { Settings } from '@chalkpost/config';
import { Database } from '@chalkpost/database';
import { EventLog, EventStoreMisconfigured, LogWentBack } from '@chalkpost/event-store';
import { Progress } from '@chalkpost/projections';
import { log, type Background } from '@chalkpost/runtime';
import { Controller, Get, Injectable, Res } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { sql } from 'kysely';
import { DISK_FULL, isDataDiskFull } from './disk-room';

/** Returns what is wrong, if anything. `/readyz` is public, so a fault names no person and no secret. */
type Check = () => string | undefined | Promise<string | undefined>;

/**
 * A process is ready while its stores respond, its disk has room, none of its loops is failing and its checks
 * pass.
 */
@Injectable()
export class Readiness {
  private readonly loops: Background[] = [];
  private readonly checks: Check[] = [];

  constructor(
    private readonly database: Database,
    private readonly log: EventLog,
    private readonly settings: Settings,
    progress: Progress,
  ) {
    this.check(async () => {
      const percent = await progress.refilling();
      return percent === undefined ? undefined : `The read tables are catching up: ${percent}% done`;
    });
  }

  watch(...loops: Background[]): void {
    this.loops.push(...loops);
  }

  /** It runs at every probe, so it must be quick. */
  check(check: Check): void {
    this.checks.push(check);
  }

  async faults(): Promise<string[]> {
    const stuck = this.loops
      .filter((loop) => loop.failures > 0)
      .map((loop) => `${loop.name} is stopped by an error`);
    const ask = (store: string, question: Promise<unknown>): Promise<string[]> =>
      question.then(
        () => [],
        (error: unknown) => [describeUnavailable(store, error)],
      );
    const unavailable = await Promise.all([
      ask('The database', sql`select 1`.execute(this.database.sql)),
      ask('The event log', this.log.head()),
    ]);
    const full = (await isDataDiskFull(this.settings)) ? [DISK_FULL] : [];
    // While a store is unavailable, the checks would only fail for the same reason, and slowly.
    const found = unavailable.flat().length > 0 ? [] : await Promise.all(this.checks.map(faultsOf));
    return [...unavailable.flat(), ...full, ...found.flat(), ...stuck];
  }
}

function describeUnavailable(store: string, error: unknown): string {
  if (error instanceof LogWentBack) return error.message;
  if (error instanceof EventStoreMisconfigured)
    return `${store} cannot be used as it is set up. Run "chalkpost doctor"`;
  return `${store} is not answering`;
}

async function faultsOf(check: Check): Promise<string[]> {
  try {
    const fault = await check();
    return fault ? [fault] : [];
  } catch (err) {
    log.warn({ err }, 'A readiness check could not be run');
    return ['A check could not be run'];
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
