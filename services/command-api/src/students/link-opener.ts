import { NotFound, type Reader } from '@chalkpost/domain';
import { StudentLinks, type StudentLink } from '@chalkpost/mail';
import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { OpenLink, type StudentHomework } from './student-homework';

/** Whose mail an unsubscribe link stops. Undefined for a link to the homework. */
export function unsubscriberOf({ purpose }: StudentLink): Reader | undefined {
  if (purpose === 'unsubscribe') return 'student';
  return purpose === 'unsubscribe-guardian' ? 'guardian' : undefined;
}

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
