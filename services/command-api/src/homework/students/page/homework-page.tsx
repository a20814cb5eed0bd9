import { describeTime } from '@chalkpost/contract';
import { correctedFor, numberedQuestions, type StudentHomework } from '@chalkpost/homework';
import { renderMarkdown } from '@chalkpost/mail';
import { use, type ReactNode } from 'react';
import { ReturnedCard } from '../../annotations/returned-card';
import { studentMedia } from '../../files/media';
import type { PostedForm } from '../posted-form';
import type { Safe } from '../scripts/keeping-script';
import { unsentText } from '../unsent-text';
import { EarlierAttempts, NewestAttempt } from './attempts';
import { FileList } from './file-list';
import { Ticks } from './handed-in';
import { StatusNote } from './status-note';
import { WorkForm } from './work-form';
import { Attachments } from './worksheet/question';
import { QuestionsSection } from './worksheet/questions-section';

/** A form that was not taken, shown again so that nothing typed is lost. */
export interface Refused extends PostedForm {
  reason: string;
}

interface Props {
  homework: StudentHomework;
  /** Of the link that was opened. Every link on the page starts with it, so none can do more than it. */
  path: string;
  /** Given if work can be handed in here. */
  safe?: Safe;
  refused?: Refused;
  /** The student has just asked for mail again. */
  resubscribed: boolean;
}

export function HomeworkPage({ homework, path, safe, refused, resubscribed }: Props): ReactNode {
  const { link, studentName, teacherName, recipient, content, unsubscribed } = homework;
  const isStudent = link.purpose === 'hand-in';
  const form = safe && <WorkForm homework={homework} path={path} safe={safe} refused={refused} />;
  const filesPath = isStudent ? path : undefined;
  const unsent = refused && unsentText(refused.fields, numberedQuestions(content));
  return (
    <Attachments value={studentMedia(content.attachments, homework.removedFiles, path)}>
      <p className="soft">
        Homework for <bdi>{studentName}</bdi>, from <bdi>{teacherName}</bdi>
      </p>
      {refused && (
        <p className="note bad" role="alert">
          <span>{refused.reason}</span>
          {safe && ' What you wrote and ticked is still below.'}
          {safe && refused.hadFiles && ' Please choose your new files again.'}
        </p>
      )}
      {resubscribed && !unsubscribed.student && (
        <p className="note" role="status">
          You will get mail again.
        </p>
      )}
      {!(refused && safe) && <StatusNote homework={homework} />}
      <Task homework={homework} path={path} />
      <ReturnedCard homework={homework} path={path} />
      {recipient.progress === 'open' && form}
      <NewestAttempt homework={homework} path={filesPath} />
      <QuestionsSection homework={homework} hasForm={safe !== undefined} />
      {!recipient.handIn?.work && !safe && content.type === 'checklist' && (
        <section className="card">
          <h2>Checklist</h2>
          <Ticks content={content} ticked={[]} />
        </section>
      )}
      {recipient.progress !== 'open' && form}
      {!safe && unsent && (
        <section className="card">
          <label htmlFor="answer">This was not handed in. Copy it to keep it.</label>
          <textarea id="answer" rows={8} dir="auto" readOnly defaultValue={unsent} />
        </section>
      )}
      <EarlierAttempts homework={homework} path={filesPath} />
      {isStudent && unsubscribed.student && (
        <form className="card" method="post">
          <p>
            You have unsubscribed, so you get no mail from <bdi>{teacherName}</bdi>.
          </p>
          <button className="quiet" name="intent" value="subscribe">
            Get mail again
          </button>
        </form>
      )}
      {isStudent && (
        <a className="more" href={`${path}/all`}>
          All your open homework
        </a>
      )}
      <p className="soft">
        {isStudent
          ? 'This link is yours alone. Please do not share it.'
          : 'This is a guardian’s copy, which cannot hand in. The student has a link of their own.'}
      </p>
    </Attachments>
  );
}

function Task({ homework, path }: Pick<Props, 'homework' | 'path'>): ReactNode {
  const { content, recipient, timeZone, status } = homework;
  const late = status === 'overdue' || status === 'missed';
  const open = recipient.progress === 'open' && status !== 'done';
  const corrected = correctedFor(recipient);
  const media = use(Attachments);
  return (
    <article className="card">
      <h1 dir="auto">{content.title}</h1>
      <p className={late ? 'due late' : open ? 'due' : 'soft'}>
        {late ? 'Overdue. It was due' : 'Due'} {describeTime(recipient.dueAt, timeZone)}
      </p>
      {corrected && (
        <p className="note warn">
          <bdi>{homework.teacherName}</bdi> has corrected {corrected.what}. This is the newest version, from{' '}
          {describeTime(corrected.at, timeZone)}.
        </p>
      )}
      <div
        className="prose"
        dangerouslySetInnerHTML={{ __html: renderMarkdown(content.instructions, { media }) }}
      />
      <FileList files={content.attachments} removed={homework.removedFiles} path={path} />
      {open && !late && (
        <a className="more" href={`${path}/calendar.ics`}>
          Add to calendar
        </a>
      )}
    </article>
  );
}
