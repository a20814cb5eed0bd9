import type { AnswerGroup, MarkedQuestion } from '@chalkpost/api-client';
import { counted, formatCount, takesKey } from '@chalkpost/contract';
import { Loaded, Muted, Row } from '@chalkpost/ui';
import { useQueries, useQuery, useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Markdown } from '../../markdown/markdown';
import { useDesk } from '../desk-context';
import styles from '../desk.module.css';
import { useKeys } from '../keys/use-keys';
import { useScrollKeys } from '../keys/use-scroll-keys';
import { useTypeAhead } from '../keys/use-type-ahead';
import { nextWanted } from '../place';
import { Rail } from '../rail';
import { answersQuery, type Fetched } from '../requests';
import { groupsAfter } from '../saving/optimistic';
import { changesSince } from '../saving/save-queue';
import { awaitingInRows } from '../starting-places';
import { AnswerGroups } from './answer-groups';
import { KeyEditor } from './key-editor';
import { WhatIsLeft } from './what-is-left';

type Answers = Fetched<{ groups: AnswerGroup[] }>;

export function ByQuestion({
  question,
  onRelease,
}: {
  question: MarkedQuestion;
  onRelease: () => void;
}): ReactNode {
  const { instanceId, marking, questions, saving, askedAt, goTo } = useDesk();
  const client = useQueryClient();
  const query = useQuery(answersQuery(instanceId, question.id));
  useTypeAhead(query);
  const pane = useScrollKeys({ arrows: false });

  const groupsOf = (one: MarkedQuestion, answers: Answers) =>
    groupsAfter(changesSince(saving, answers.askedAt), answers.groups, one, marking.rubric);

  /** The server's count lags behind the keys, so a question that has just been marked is counted here. */
  function awaitingIn(one: MarkedQuestion): number {
    const answers = client.getQueryData<Answers>(answersQuery(instanceId, one.id).queryKey);
    const changed = changesSince(saving, askedAt).some((c) => 'questionId' in c && c.questionId === one.id);
    if (!answers || !(changed || one === question)) return awaitingInRows(one);
    return groupsOf(one, answers).reduce((sum, { awaiting }) => sum + awaiting, 0);
  }

  const at = questions.indexOf(question);
  const nextAwaiting = nextWanted(questions, at, (one) => awaitingIn(one) > 0);
  useQueries({ queries: (nextAwaiting ? [nextAwaiting] : []).map(({ id }) => answersQuery(instanceId, id)) });
  const goToQuestion = (to?: MarkedQuestion) => to && goTo({ question: to.id });
  useKeys({
    ArrowLeft: () => goToQuestion(questions[at - 1]),
    ArrowRight: () => goToQuestion(questions[at + 1]),
  });

  const items = questions.map((one, number) => {
    const awaiting = awaitingIn(one) + one.awaitingUngrouped;
    const note = awaiting > 0 ? `${formatCount(awaiting)} to mark` : 'Marked';
    return {
      id: one.id,
      title: `${number + 1}. ${one.excerpt}`,
      note,
      tone: awaiting > 0 ? 'info' : 'neutral',
    } as const;
  });

  return (
    <div className={styles.mode}>
      <Rail noun="question" items={items} at={at} onChoose={(id) => goTo({ question: id })} />
      <div key={question.id} className={styles.panes}>
        <section ref={pane} className={styles.work} aria-label="Answers" tabIndex={0}>
          <Loaded query={query} failure="Failed to load the answers">
            {(answers) => (
              <>
                <AnswerGroups
                  question={question}
                  groups={groupsOf(question, answers)}
                  onAllMarked={() => goToQuestion(nextAwaiting)}
                />
                <WhatIsLeft
                  groups={answers.groups}
                  allMarked={!nextAwaiting && awaitingIn(question) === 0}
                  onRelease={onRelease}
                />
              </>
            )}
          </Loaded>
        </section>
        <section className={styles.panel} data-first aria-label="Question" tabIndex={0}>
          <Row spread>
            <h2>Question {at + 1}</h2>
            <Muted>{counted(question.points, 'point')}</Muted>
          </Row>
          <Markdown html={question.promptHtml} />
          {takesKey(question.kind) && <KeyEditor question={question} />}
        </section>
      </div>
    </div>
  );
}
