/** A rule says no. The message is fit to show to the teacher, and the code never changes. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly details: Record<string, string> = {},
  ) {
    super(message);
  }
}

/** Unknown, deleted or another teacher's: the caller must not be able to tell which. */
export class NotFound extends Refusal {
  constructor(what: string) {
    super('not-found', `${what} not found`);
  }
}

export class Invalid extends Refusal {
  constructor(message: string) {
    super('invalid', message);
  }
}

export class TooLarge extends Refusal {
  constructor(message: string) {
    super('too-large', message);
  }
}

/** The workspace's price plan does not allow this, but a larger one would. */
export class PlanLimit extends Refusal {}
