import { answer, api } from '@chalkpost/api-client';
import { formatScore, readScore } from '@chalkpost/contract';

/** One person's work for one homework. */
export interface Cell {
  instanceId: string;
  personId: string;
  /** Such as "Mia Lindqvist, Maps". */
  name: string;
}

/** What the teacher saw in a cell before typing in it. */
export interface Seen {
  score: number | null;
  submittedAt: string | null;
}

export interface Saved {
  cell: Cell;
  score: number | null;
  summary: string;
  /** Absent for an undo. */
  undo?: () => Promise<Saved>;
}

/** Nothing was saved, since the cell no longer holds what the teacher saw. */
export class ChangedMeanwhile extends Error {
  constructor(
    readonly now: Seen,
    maxScore: number | null,
  ) {
    super(`${now.score === null ? 'Cleared' : `Changed to ${formatScore(now.score, maxScore)}`} meanwhile.`);
  }
}

export function cellKey({ instanceId, personId }: Cell): string {
  return `${instanceId}:${personId}`;
}

/** Saves a score without returning it. A blank clears it. */
export async function saveScore(cell: Cell, typed: string, seen: Seen): Promise<Saved> {
  const { score: points = null, outOf } = readScore(typed) ?? {};
  const { before, after, saved } = await replace(cell, seen, { points, outOf });
  const { points: earlier, rubricItemIds } = before.whole.given;
  const undo = async () => {
    const undone = await replace(cell, after, { points: earlier, rubricItemIds });
    return { ...undone.saved, summary: `Undone. ${undone.saved.summary}` };
  };
  return { ...saved, undo };
}

async function replace(
  cell: Cell,
  seen: Seen,
  mark: { points: number | null; outOf?: number; rubricItemIds?: string[] },
) {
  const params = { path: { id: cell.instanceId, personId: cell.personId } };
  const read = () => answer(api.GET('/instances/{id}/recipients/{personId}/marks', { params }));
  const before = await read();
  if (before.score !== seen.score) throw new ChangedMeanwhile(before, before.maxScore);
  const body = { ...mark, submittedAt: seen.submittedAt ?? undefined };
  await api.POST('/instances/{id}/recipients/{personId}/marks', { params, body });
  const after = await read();

  const summary = [
    `${cell.name}: ${after.score === null ? 'no score' : formatScore(after.score, after.maxScore)}.`,
    after.maxScore !== before.maxScore && `The homework’s maximum is now ${after.maxScore}.`,
    after.state === 'returned' && after.score !== null
      ? 'It had been returned, so the student sees this now, and any change is emailed in 5 minutes.'
      : 'Nothing was emailed.',
  ];
  return { before, after, saved: { cell, score: after.score, summary: summary.filter(Boolean).join(' ') } };
}
