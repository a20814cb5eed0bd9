import { Secret } from '@chalkpost/config';
import { Refusal, type Reader } from '@chalkpost/domain';
import { requestOrigin, type Origin } from '@chalkpost/event-store';
import { FileStore } from '@chalkpost/files';
import { Progress } from '@chalkpost/read-models';
import { Clock } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import type { FastifyRequest } from 'fastify';
import { READ_TABLES_WAIT, type Done } from '../http/acknowledging';
import { Arrivals } from './form/arrivals';
import { readForm, type PostedForm } from './form/posted-form';
import { ownFiles } from './form/work-fields';
import { OpenLink, type StudentHomework } from './student-homework';
import { SendWork, SetSubscribed } from './students.commands';

/** Carries out what is posted to a link that has been checked. */
@Injectable()
export class WorkDesk {
  constructor(
    private readonly secret: Secret,
    private readonly store: FileStore,
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly progress: Progress,
    private readonly clock: Clock,
  ) {}

  /** Takes the form from the student's own page. It answers with the form, which says if it was refused. */
  async receive(request: FastifyRequest, homework: StudentHomework): Promise<PostedForm> {
    const { teacher, link, bar } = homework;
    const { instanceId, personId } = link;
    const arrivals = new Arrivals(this.store, { teacher, personId });
    const form = await readForm(request, bar ? undefined : (name, content) => arrivals.add(name, content));
    let mayBeRecorded = false;
    try {
      if (form.fault) throw form.fault as Error;
      if (form.fields.get('intent') === 'subscribe') {
        await arrivals.removeAll();
        await this.setSubscribed(request, homework, 'student', true);
        return form;
      }
      if (bar) throw bar;
      // An upload takes long, and the same form may have arrived meanwhile.
      const { recipient } = form.hadFiles ? await this.queries.execute(new OpenLink(link)) : homework;
      const work = {
        instanceId,
        personId,
        fields: form.fields,
        added: await arrivals.against(ownFiles(recipient)),
      };
      mayBeRecorded = true;
      await this.shown(await this.commands.execute(new SendWork(this.originOf(request, homework), work)));
      return form;
    } catch (fault) {
      // An append that timed out may have been written all the same, and its files must then be there.
      if (!mayBeRecorded || fault instanceof Refusal) await arrivals.removeAll();
      return { ...form, fault };
    }
  }

  async setSubscribed(
    request: FastifyRequest,
    homework: StudentHomework,
    reader: Reader,
    subscribed: boolean,
  ): Promise<void> {
    const change = { personId: homework.link.personId, reader, subscribed };
    await this.shown(
      await this.commands.execute(new SetSubscribed(this.originOf(request, homework), change)),
    );
  }

  private originOf({ id }: FastifyRequest, { teacher, link }: StudentHomework): Origin {
    return requestOrigin(this.secret, { id, teacher, actor: link.personId });
  }

  /** It is stored, so nothing here may turn the answer into a failure. */
  private async shown({ position }: Done): Promise<void> {
    await this.progress.reaches(position, this.clock.now() + READ_TABLES_WAIT).catch(() => false);
  }
}
