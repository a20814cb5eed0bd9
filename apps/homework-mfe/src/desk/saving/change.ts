import { api, type CommandHeaders, type Marking } from '@chalkpost/api-client';

export type RubricItem = Marking['rubric'][number];

/** What the teacher has given by hand. `points` are those typed, and null where the ticks give them. */
export interface Given {
  points: number | null;
  rubricItemIds: string[];
  comment: string | null;
}

/** What is left out stays as it is. */
export type MarkChange = Partial<Given>;

export interface KeyChange {
  accept?: string[];
  reject?: string[];
  tolerance?: number;
}

/** One request of the desk. */
export type Change =
  | { kind: 'group-mark'; questionId: string; key: string; mark: MarkChange }
  | {
      kind: 'own-mark';
      personId: string;
      questionId?: string;
      mark: MarkChange;
      submittedAt?: string;
      outOf?: number;
    }
  | { kind: 'key'; questionId: string; change: KeyChange; acceptedGroup?: string }
  | { kind: 'rubric-item'; item: RubricItem }
  | { kind: 'rubric-removal'; itemId: string }
  | { kind: 'settings'; settings: { maxScore?: number | null; holdMarks?: boolean } }
  | { kind: 'return'; personId: string; submittedAt: string | null; redo?: { dueDate?: string } };

export function sendChange(id: string, change: Change, headers: CommandHeaders): Promise<unknown> {
  switch (change.kind) {
    case 'group-mark':
      return api.POST('/instances/{id}/questions/{questionId}/mark', {
        params: { path: { id, questionId: change.questionId } },
        body: { key: change.key, ...change.mark },
        headers,
      });
    case 'own-mark': {
      const { personId, questionId, mark, submittedAt, outOf } = change;
      return api.POST('/instances/{id}/recipients/{personId}/marks', {
        params: { path: { id, personId } },
        body: { questionId, ...mark, submittedAt, outOf },
        headers,
      });
    }
    case 'key':
      return api.POST('/instances/{id}/questions/{questionId}/key', {
        params: { path: { id, questionId: change.questionId } },
        body: change.change,
        headers,
      });
    case 'rubric-item': {
      const { id: itemId, text, points, questionId } = change.item;
      return api.PUT('/instances/{id}/rubric/{itemId}', {
        params: { path: { id, itemId } },
        body: { text, points, questionId: questionId ?? undefined },
        headers,
      });
    }
    case 'rubric-removal':
      return api.DELETE('/instances/{id}/rubric/{itemId}', {
        params: { path: { id, itemId: change.itemId } },
        headers,
      });
    case 'settings':
      return api.POST('/instances/{id}/marking', {
        params: { path: { id } },
        body: change.settings,
        headers,
      });
    case 'return': {
      const { personId, submittedAt, redo } = change;
      return api.POST('/instances/{id}/recipients/{personId}/review', {
        params: { path: { id, personId } },
        body: {
          ...(submittedAt ? { submittedAt } : { onPaper: true }),
          ...(redo && { redo: true, ...redo }),
        },
        headers,
      });
    }
  }
}
