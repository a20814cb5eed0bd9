import type { Type } from '@nestjs/common';
import type { Job, JobResult, LeasedJob, PlannedJob } from './job';

interface JobOptions<Own extends Job> {
  /** Tells one job of this kind from another. Planning the same job twice changes nothing. */
  id(job: Own): string;
  /** It waits while its account is suspended, or while a slow mail server stalls the account's mail. */
  sendsMail?: true;
  /** It does not count towards the worker's limit of jobs in flight, so its handler must keep a limit of its own. */
  hasOwnLimit?: true;
  /**
   * The name of a field. Jobs with the same value in it work on the same data, so if one crashes the process,
   * all would.
   */
  subject?: string;
}

/** One kind of job. The kind and the id are stored, so neither may change. */
export class JobType<Own extends Job = Job> {
  constructor(
    readonly kind: string,
    readonly options: JobOptions<Own>,
  ) {}

  at(dueAt: number, fields: Omit<Own, 'kind'>): PlannedJob {
    const job = { ...fields, kind: this.kind } as Own;
    return { key: `${this.kind} ${this.options.id(job)}`, job, dueAt };
  }
}

/** A job may run more than once, so a handler must be safe to repeat. */
export interface JobHandler<Own extends Job = Job> {
  run(leased: LeasedJob<Own>): Promise<JobResult>;
}

export type JobHandlerClass = Type<JobHandler> & { readonly type: Pick<JobType, 'kind' | 'options'> };

/** All the kinds of job that the contexts have registered. */
export class JobTypes {
  readonly mailKinds: string[];

  constructor(private readonly types: JobHandlerClass['type'][]) {
    this.mailKinds = types.flatMap(({ kind, options }) => (options.sendsMail ? kind : []));
  }

  optionsOf({ kind }: Job): JobOptions<Job> | undefined {
    return this.types.find((type) => type.kind === kind)?.options;
  }

  /** What a crash counts against: the value of the type's `subject` field, or else the job's own key. */
  subjectOf({ key, job }: Pick<LeasedJob, 'key' | 'job'>): string {
    const field = this.optionsOf(job)?.subject;
    return field ? (Reflect.get(job, field) as string) : key;
  }
}
