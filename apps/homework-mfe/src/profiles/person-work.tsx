import type { ReactNode } from 'react';
import { RunsOf } from '../runs/runs-of';
import { PersonHomework } from './person-homework';
import { PersonMarks } from './person-marks';
import { ScaleAnswers } from './scale-answers';

export function PersonWork({ personId }: { personId: string }): ReactNode {
  return (
    <>
      <RunsOf personId={personId} />
      <PersonMarks personId={personId} />
      <PersonHomework personId={personId} />
      <ScaleAnswers personId={personId} />
    </>
  );
}
