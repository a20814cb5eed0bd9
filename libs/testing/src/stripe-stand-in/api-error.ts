/** Sent in Stripe's own shape, so that the SDK throws what it would throw against the real thing. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly details: { code?: string; param?: string; type?: string } = {},
    readonly status = 400,
  ) {
    super(message);
  }

  get body(): object {
    return { error: { type: 'invalid_request_error', message: this.message, ...this.details } };
  }
}

export function required<Value>(value: Value | undefined, param: string): Value {
  if (value === undefined || value === '')
    throw new ApiError(`Missing required param: ${param}.`, { code: 'parameter_missing', param });
  return value;
}
