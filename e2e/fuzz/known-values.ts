import { handIn, type MailServer, type Teacher } from '@chalkpost/testing';
import { photo } from '../support/replier';

const EACH = 10;

const inDays = (days: number): string => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);

/** Gives the teacher some of everything. Answers with values that the product accepts, by the name of their field. */
export async function makeKnownValues(teacher: Teacher, smtp: MailServer): Promise<Record<string, string[]>> {
  const several = async (make: (index: number) => Promise<string>): Promise<string[]> => {
    const ids: string[] = [];
    for (let index = 0; index < EACH; index++) ids.push(await make(index));
    return ids;
  };
  const { groupId, students } = await teacher.addClass(EACH);
  const personId = students.map(({ id }) => id);
  const fileId = await several(() => upload(teacher));
  const assignmentId = await several((index) =>
    teacher.create('/assignments', {
      title: `Page ${index}`,
      instructions: 'Do it.',
      attachmentIds: [fileId[0]],
    }),
  );
  const instanceId = await several((index) =>
    teacher.send({
      assignmentId: assignmentId[index],
      groupId,
      dueDate: inDays(9),
      scheduledSendDate: index < EACH - 2 ? undefined : inDays(2),
    }),
  );
  for (const { email } of students.filter((_, index) => index % 2))
    for (const nth of [1, 6, 7]) await handIn((await smtp.waitFor(email, nth)).link, 'Three quarters');

  const steps = assignmentId.slice(0, 2).map((id) => ({ assignmentId: id }));
  const planId = await several((index) => teacher.create('/plans', { name: `Term ${index}`, steps }));
  const start = { groupId, startDate: inDays(1) };
  const weekly = { ...start, assignmentId: assignmentId[0], weekdays: [1, 4], endDate: inDays(30) };
  const days = [0, 1, 3, 8, 15, 40].map(inDays);

  return {
    personId,
    fileId,
    assignmentId,
    instanceId,
    planId,
    groupId: await several((index) =>
      teacher.create('/groups', { name: `Set ${index}`, memberIds: personId }),
    ),
    runId: await several((index) =>
      index % 2
        ? teacher.create('/repeats', weekly)
        : teacher.create(`/plans/${planId[index]}/assign`, start),
    ),
    commentId: await several((index) => teacher.create('/saved-comments', { text: `${index} of 10` })),
    rubricId: await several((index) =>
      teacher.create('/rubrics', { name: `Rubric ${index}`, items: [{ text: 'Clear', points: 1 }] }),
    ),
    linkId: await several((index) => teacher.create('/auditor-links', { name: `Auditor ${index}` })),
    eventId: (await teacher.list('/history')).map(({ id }) => id),
    day: [...days, '0000-01-01', '0001-01-01', '1969-12-31', '9999-12-31'],
    time: [...days, `${inDays(5)}T16:00`, '0001-01-01T00:00+14:00', '9999-12-31', '9999-12-31T23:59-12:00'],
    timeZone: ['Europe/Berlin', 'Pacific/Kiritimati', 'Etc/GMT+12'],
  };
}

async function upload({ url, cookie }: Teacher): Promise<string> {
  const headers = { cookie, 'content-type': 'application/octet-stream' };
  const answer = await fetch(`${url}/api/v1/files?name=page.png`, {
    method: 'POST',
    headers,
    body: photo.content,
  });
  if (!answer.ok) throw new Error(`A file was refused: ${await answer.text()}`);
  return (await answer.json()).id;
}
