export interface Problem {
  code?: string;
  detail?: string;
  /** Where the cause can be fixed, such as an invoice to pay. */
  url?: string;
  /** Who the refusal is about. */
  personId?: string;
}

/** The server refused a request. The message is fit to show. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly problem: Problem,
  ) {
    super(problem.detail ?? 'An unexpected error occurred');
  }
}

/** The HTTP status of a refusal. It works across apps, where `instanceof` does not: each has its own copy of the class. */
export function statusOf(error: unknown): number | undefined {
  return error instanceof Error && 'status' in error && typeof error.status === 'number'
    ? error.status
    : undefined;
}
