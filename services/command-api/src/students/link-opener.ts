import { NotFound } from '@chalkpost/domain';
import { StudentLinks } from '@chalkpost/mail';
import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { OpenLink, type StudentHomework } from './student-homework';
import { unsubscriberOf } from './unsubscriber';

@Injectable()
export class LinkOpener {
  constructor(
    private readonly links: StudentLinks,
    private readonly queries: QueryBus,
  ) {}

  /** Throws `NotFound` unless the token is ours, and has not been replaced. */
  async open(token: string): Promise<StudentHomework> {
    const link = this.links.read(token);
    if (!link) throw new NotFound('Homework');
    return this.queries.execute(new OpenLink(link));
  }

  /** Like `open`, for what an unsubscribe link may not see. */
  async openToRead(token: string): Promise<StudentHomework> {
    const homework = await this.open(token);
    if (unsubscriberOf(homework.link)) throw new NotFound('Homework');
    return homework;
  }
}
