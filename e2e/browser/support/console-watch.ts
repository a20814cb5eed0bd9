import type { BrowserContext } from '@playwright/test';

/** Collects what a browser complains of: uncaught errors, failed requests and refusals by the security policy. */
export class ConsoleWatch {
  private readonly errors: string[] = [];
  private readonly expected: RegExp[] = [];

  constructor(context: BrowserContext) {
    this.watch(context);
  }

  watch(context: BrowserContext): void {
    context.on('weberror', (failure) => this.errors.push(String(failure.error())));
    context.on('console', (message) => {
      if (message.type() === 'error') this.errors.push(`${message.text()} ${message.location().url}`);
    });
  }

  /** For a failure that the test itself brings about. */
  allow(error: RegExp): void {
    this.expected.push(error);
  }

  unexpected(): string[] {
    return this.errors.filter((error) => !this.expected.some((pattern) => pattern.test(error)));
  }
}

/** A request can still be on its way when a test ends the session. */
export const afterSignOut = /status of 401 .*\/api\/v1\//;
