import { describeFailure } from '@chalkpost/host';
import type { Print } from '../printing';

/** Prints a line for each check, and goes on after a failure, so that one run shows all that is wrong. */
export class Checklist {
  passed = true;

  constructor(private readonly print: Print) {}

  /** `inspect` returns what it found, or throws what is wrong. */
  async check(subject: string, inspect: () => string | Promise<string>): Promise<boolean> {
    try {
      this.print(`ok    ${subject}: ${await inspect()}`);
      return true;
    } catch (error) {
      this.fail(subject, error);
      return false;
    }
  }

  /** Nothing is wrong, but the operator has something to do. */
  note(subject: string, text: string): void {
    this.print(`NOTE  ${subject}: ${text}`);
  }

  wait(what: string): void {
    this.print(`      Waiting ${what}`);
  }

  fail(subject: string, error: unknown): void {
    this.passed = false;
    this.print(`FAIL  ${subject}: ${describeFailure(error).replaceAll('.\n', '. ').replaceAll('\n', '; ')}`);
  }
}
