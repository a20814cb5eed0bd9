export interface Problem {
  code?: string;
  detail?: string;
  /** Where the cause can be mended, such as an invoice to pay. */
  url?: string;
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

/** Works across apps, where `instanceof` does not: each has its own copy of the class. */
export function hasStatus(error: unknown): error is { status: number } {
  return error instanceof Error && 'status' in error && typeof error.status === 'number';
}
