import { getProfile } from '@chalkpost/accounts';
import { Secret } from '@chalkpost/config';
import { formatZonedTime } from '@chalkpost/contract';
import { Database } from '@chalkpost/database';
import { Codec, EventLog, type Position } from '@chalkpost/event-store';
import { Progress, type Page, type Paging } from '@chalkpost/projections';
import { Invalid, readMoment, readStart, type Access } from '@chalkpost/rules';
import { Clock, StoreUnavailable } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import { exportHistory } from '../export/export-history';
import { SealingKey } from '../export/sealing';
import { replayLog } from '../replay/replay-log';
import { eventLabels } from './describe';
import { getEntry, listEntries, type DetailedEntry, type ListedEntry } from './entries';
import type { Sources } from './events';
import { readFold } from './folded-steps';
import type { HistoryFilter } from './history-queries';

const WAIT_FOR_PROJECTOR = 10_000;

/** Times are as the teacher wrote them, in their own zone. */
interface HistorySearch extends Paging, Pick<HistoryFilter, 'personId' | 'groupId' | 'assignmentId'> {
  type?: string;
  folded?: boolean;
  fold?: string;
  from?: string;
  to?: string;
}

interface Overview {
  teacherName: string;
  timeZone: string;
  firstAt: Date;
  now: Date;
  publicKey: string;
  types: typeof eventLabels;
}

/** Unlike other queries, these read the log itself. */
@Injectable()
export class HistoryReader {
  readonly sources: Sources;
  private readonly key: SealingKey;

  constructor(
    log: EventLog,
    codec: Codec,
    database: Database,
    secret: Secret,
    private readonly progress: Progress,
    private readonly clock: Clock,
  ) {
    this.sources = { log, codec, db: database.sql };
    this.key = new SealingKey(secret);
  }

  async overview(access: Access): Promise<Overview> {
    const { fullName: teacherName, timeZone, createdAt: firstAt } = await getProfile(this.sources.db, access);
    const now = new Date(this.clock.now());
    return { teacherName, timeZone, firstAt, now, publicKey: this.key.publicKey, types: eventLabels };
  }

  async list(access: Access, { type, fold, ...query }: HistorySearch): Promise<Page<ListedEntry>> {
    const { timeZone } = await getProfile(this.sources.db, access);
    const from = query.from ? readStart(query.from, timeZone, 'from') : undefined;
    const to = query.to ? readMoment(query.to, timeZone, 'to') : undefined;
    if (from && to && from > to)
      throw new Invalid(
        `from, ${formatZonedTime(from, timeZone)}, must not be after to, ${formatZonedTime(to, timeZone)}`,
      );
    if (fold && query.folded) throw new Invalid('Give fold or folded, not both');
    const steps = fold ? readFold(fold) : undefined;
    return listEntries(this.sources, access, { ...query, from, to, steps, types: type ? [type] : undefined });
  }

  event(access: Access, id: string): Promise<DetailedEntry> {
    return getEntry(this.sources, access, id);
  }

  async state(access: Access, query: Paging & { at?: string }): ReturnType<typeof replayLog> {
    const { timeZone } = await getProfile(this.sources.db, access);
    const now = this.clock.now();
    const at = query.at ? readMoment(query.at, timeZone, 'at') : now;
    return replayLog(this.sources, access, { ...query, at, now });
  }

  async export(access: Access): Promise<AsyncIterable<string>> {
    const now = this.clock.now();
    return exportHistory(this.sources, access, { key: this.key, upTo: await this.fixHead(), now });
  }

  /** The log's head, once the read tables show it. What is sealed as whole must lack nothing that was acknowledged. */
  async fixHead(): Promise<Position> {
    const head = await this.sources.log.head();
    if (await this.progress.reaches(head, this.clock.now() + WAIT_FOR_PROJECTOR)) return head;
    throw new StoreUnavailable('The projector', undefined);
  }
}
