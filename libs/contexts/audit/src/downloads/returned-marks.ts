interface Marked {
  progress?: string;
  submittedAt: Date | null;
  feedback: string | null;
  score: number | null;
  reviewedAt: Date | null;
  redo: boolean;
  marksHeld: boolean;
}

/** Rows for a person's export. They say of marks what `shownToStudent` lets the student's page say. */
export async function* asReturned<Row extends Marked>(rows: AsyncIterable<Row>): AsyncIterable<object> {
  for await (const { marksHeld, ...row } of rows) {
    if (row.reviewedAt && !marksHeld) yield row;
    // A request to redo the work has reached the student, so only its marks wait.
    else if (row.redo) yield { ...row, score: null };
    else {
      const progress = marksHeld && row.submittedAt && row.progress === 'done' ? 'submitted' : row.progress;
      yield { ...row, progress, feedback: null, score: null, reviewedAt: null };
    }
  }
}
