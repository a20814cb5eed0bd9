import { limits } from '@chalkpost/contract';
import { useState } from 'react';
import { newItemId } from '../typed-values';
import type { QuestionDraft } from './question-draft';

export interface Removal {
  question: QuestionDraft;
  place: number;
}

export interface QuestionList {
  questions: QuestionDraft[];
  /** How many more fit. */
  room: number;
  /** The one question whose fields are shown. The others are a line each, which keeps a long worksheet quick. */
  openId: string | undefined;
  open: (id: string | undefined) => void;
  add: (added: QuestionDraft[]) => void;
  change: (place: number, changes: Partial<QuestionDraft>) => void;
  duplicate: (place: number) => void;
  move: (from: number, to: number) => void;
  remove: (place: number) => void;
  /** The latest that has not been undone. */
  removal: Removal | undefined;
  undoRemoval: () => void;
}

export function useQuestionList(
  questions: QuestionDraft[],
  onChange: (questions: QuestionDraft[]) => void,
): QuestionList {
  const [openId, open] = useState<string>();
  const [allRemovals, setRemovals] = useState<Removal[]>([]);
  // Discarding the draft brings removed questions back by itself.
  const removals = allRemovals.filter(({ question }) => !questions.some(({ id }) => id === question.id));
  const removal = removals.at(-1);

  function insert(place: number, added: QuestionDraft[]) {
    onChange(questions.toSpliced(place, 0, ...added));
    open(added.length === 1 ? added[0]?.id : undefined);
  }

  return {
    questions,
    room: Math.max(0, limits.questions - questions.length),
    openId,
    open,
    add: (added) => insert(questions.length, added),
    change: (place, changes) =>
      onChange(questions.map((question, at) => (at === place ? { ...question, ...changes } : question))),
    duplicate(place) {
      const question = questions[place];
      if (question) insert(place + 1, [{ ...question, id: newItemId() }]);
    },
    move(from, to) {
      const question = questions[from];
      if (question && questions[to]) onChange(questions.toSpliced(from, 1).toSpliced(to, 0, question));
    },
    remove(place) {
      const question = questions[place];
      if (!question) return;
      setRemovals([...removals, { question, place }]);
      onChange(questions.toSpliced(place, 1));
    },
    removal: removal && { ...removal, place: Math.min(removal.place, questions.length) },
    undoRemoval() {
      if (!removal) return;
      setRemovals(removals.slice(0, -1));
      insert(removal.place, [removal.question]);
    },
  };
}
