import { Secret } from '@chalkpost/config';
import { requestOrigin, type Origin } from '@chalkpost/event-store';
import { FileStore } from '@chalkpost/files';
import {
  numberedQuestions,
  ownFilesIn,
  PendingUploads,
  Quotas,
  refuseOutdated,
  WorkSaver,
  type Posted,
  type StudentHomework,
} from '@chalkpost/homework';
import type { Reader } from '@chalkpost/roster';
import { Refusal, studentAccess } from '@chalkpost/rules';
import { Injectable } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { CommandResult } from '../../cqrs/messages';
import { ReadTableWaiter } from '../../cqrs/read-table-waiter';
import { RequestRateLimiter } from '../../http/rate-limits/request-rate-limiter';
import { OpenLink } from './open-link';
import { readForm, type PostedForm } from './posted-form';
import { SendWork, SetSubscribed } from './students.commands';

/** Carries out what is posted to a link that has been checked. */
@Injectable()
export class StudentFormHandler {
  constructor(
    private readonly secret: Secret,
    private readonly store: FileStore,
    private readonly quotas: Quotas,
    private readonly saver: WorkSaver,
    private readonly limiter: RequestRateLimiter,
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly readTables: ReadTableWaiter,
  ) {}

  /** Takes the form from the student's own page. It returns the form, which says if it was refused. */
  async receive(reply: FastifyReply, homework: StudentHomework): Promise<PostedForm> {
    const { request } = reply;
    const { teacher, link, bar } = homework;
    const uploads = new PendingUploads(this.store, this.quotas, { teacher, personId: link.personId });
    const form = await readForm(request, bar ? undefined : (name, content) => uploads.add(name, content));
    let mayBeRecorded = false;
    try {
      if (form.fault) throw form.fault as Error;
      if (form.fields.get('intent') === 'subscribe') {
        await uploads.removeAllBut();
        await this.setSubscribed(reply, homework, 'student', true);
        return form;
      }
      if (bar) throw bar;
      // An upload takes long, and the same form may have arrived meanwhile.
      for (let isStale = form.hadFiles; ; isStale = true) {
        const latest = isStale ? await this.queries.execute(new OpenLink(link)) : homework;
        refuseOutdated(form.fields, latest.recipient);
        const added = await uploads.deduplicate(({ id }) =>
          ownFilesIn(
            form.fields.ofFiles.get(id) ?? 'files',
            latest.recipient,
            numberedQuestions(latest.content),
          ),
        );
        const posted = { homework: latest, fields: form.fields, added, fresh: uploads.among(added) };
        mayBeRecorded = true;
        if (!(await this.save(request, posted))) continue;
        await uploads.removeAllBut(added);
        return form;
      }
    } catch (fault) {
      // A write that timed out may have been stored all the same, and its files must then be there.
      if (!mayBeRecorded || fault instanceof Refusal) await uploads.removeAllBut();
      return { ...form, fault };
    }
  }

  async setSubscribed(
    reply: FastifyReply,
    homework: StudentHomework,
    reader: Reader,
    subscribed: boolean,
  ): Promise<void> {
    if (subscribed) this.limiter.count('resubscribing', homework.link.personId, reply);
    const change = { personId: homework.link.personId, reader, subscribed };
    await this.waitUntilVisible(
      await this.commands.execute(new SetSubscribed(this.originOf(reply.request, homework), change)),
    );
  }

  /** False if another request has changed the draft first. */
  private async save(request: FastifyRequest, posted: Posted): Promise<boolean> {
    if (posted.fields.get('intent') === 'draft') return this.saver.saveDraft(posted);
    const origin = this.originOf(request, posted.homework);
    const done = await this.saver.handIn(posted, (form) => this.commands.execute(new SendWork(origin, form)));
    if (done) await this.waitUntilVisible(done);
    return done !== undefined;
  }

  private originOf({ id }: FastifyRequest, { teacher, link }: StudentHomework): Origin {
    return requestOrigin(this.secret, { id, access: studentAccess(teacher, link.personId) });
  }

  /** It is stored, so nothing here may turn the response into a failure. */
  private async waitUntilVisible({ position }: CommandResult): Promise<void> {
    await this.readTables.waitFor(position).catch(() => false);
  }
}
