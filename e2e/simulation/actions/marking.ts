import { apiCommands } from '@chalkpost/command-api';
import { instanceStream } from '@chalkpost/homework';
import { meanings, pointsOf } from '../model/worksheet';

export function markingActions({ teacher, chance, now, text, any }) {
  const sent = teacher.sendings.filter(({ state }) => state === 'left');
  const answered = sent.flatMap(({ marking }) => marking.answered).filter(({ person }) => !person.deleted);
  /** Marks that change again within minutes are the likeliest to show a fault in their mail. */
  const someWork = (works = answered) =>
    (chance.of(0.5) && any(works.filter(({ review }) => review))) || any(works);
  const someQuestion = () => chance.weighted({ why: 4, number: 2, word: 1, pick: 1 });

  function markFor(questionId, about) {
    const byRubric = questionId === 'why' && chance.of(0.5);
    return {
      points: byRubric ? null : chance.pick([null, 0, 0.5, 1, pointsOf[questionId]]),
      rubricItemIds: byRubric ? chance.pick([['cause'], ['effect'], ['cause', 'effect']]) : [],
      comment: chance.of(0.5) ? text(about ? `Comment for ${about.person.name}` : 'Comment') : null,
    };
  }

  const change = (sending, Command, input, apply) => ({
    Command,
    input: { id: sending.id, ...input },
    done() {
      apply(sending.marking);
      sending.marking.followChanges(now);
    },
  });

  return {
    markGroup() {
      const [work, questionId] = [someWork(), someQuestion()];
      if (!work) return undefined;
      const { sending, answers, person } = work;
      const mark = markFor(questionId, sending.marking.aloneWith(questionId, answers[questionId]));
      const action = change(sending, apiCommands.MarkAnswers, { questionId, ...mark }, (marking) =>
        marking.markGroup(questionId, answers[questionId], mark),
      );
      // The teacher takes the group's key from the desk.
      async function prepare({ streams }) {
        const { recipients } = await streams.read(instanceStream, sending.id, teacher.id);
        action.input.key = recipients.get(person.id).sheet.questions[questionId].group;
      }
      return { ...action, prepare };
    },
    markOwn() {
      const [work, questionId] = [someWork(answered.filter(({ review }) => !review?.redo)), someQuestion()];
      if (!work) return undefined;
      const mark = markFor(questionId, work);
      const input = { personId: work.person.id, questionId, ...mark };
      return change(work.sending, apiCommands.MarkWork, input, () => (work.ownMarks[questionId] = mark));
    },
    changeKey() {
      // A key must leave marks by hand alone, so it is most often changed under one.
      const choices = answered.flatMap((work) =>
        ['number', 'word', 'pick']
          .filter((id) => work.answers[id] in meanings[id])
          .map((questionId) => ({ work, questionId })),
      );
      const { work, questionId } =
        (chance.of(0.7) && any(choices.filter(({ work, questionId }) => work.ownMarks[questionId]))) ||
        any(choices) ||
        {};
      if (!work) return undefined;
      const answer = work.answers[questionId];
      const rejects = work.sending.marking.accepted[questionId].has(answer);
      const input = { questionId, [rejects ? 'reject' : 'accept']: [answer] };
      return change(work.sending, apiCommands.ChangeKey, input, ({ accepted }) =>
        accepted[questionId][rejects ? 'delete' : 'add'](answer),
      );
    },
    changeRubric() {
      const { sending } = someWork() ?? {};
      if (!sending) return undefined;
      const item = { ...chance.pick(sending.assignment.rubric), points: chance.pick([0.5, 1, 2, 3]) };
      return change(
        sending,
        apiCommands.SaveRubricItem,
        { item },
        ({ rubric }) => (rubric[item.id] = item.points),
      );
    },
    hold() {
      const [sending, holdMarks] = [any(answered)?.sending ?? any(sent), chance.of(0.8)];
      return (
        sending &&
        change(sending, apiCommands.SetMarking, { holdMarks }, (marking) => (marking.holds = holdMarks))
      );
    },
    release() {
      const held = sent.flatMap(({ works }) => works).filter(({ review }) => review?.held);
      const work = any(
        [...held, ...answered.filter(({ review }) => !review)].filter(({ person }) => !person.deleted),
      );
      if (!work) return undefined;
      const [people, showKey] = [chance.of(0.3) ? [work.person] : undefined, chance.of(0.3)];
      const input = { personIds: people?.map(({ id }) => id), showKey };
      return change(work.sending, apiCommands.ReleaseMarks, input, (marking) =>
        marking.release({ people, showKey }),
      );
    },
  };
}
