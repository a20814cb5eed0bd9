import { randomInt } from 'node:crypto';
import { PARTS, type Parts, type Running } from '@chalkpost/host';
import type { LocalMailbox } from '@chalkpost/mail';
import { firstLink, newestMailTo } from './newest-mail';
import { Site } from './site';
import type { SteppingClock } from './stepping-clock';
import { WEEKS, type Calendar } from './term/calendar';
import { Classroom } from './term/classroom';
import { tutor } from './term/roster';
import { termSteps } from './term/term-steps';
import { TimeTravel } from './time-travel';

export interface SignIn {
  email: string;
  password: string;
}

/** Lives through the term as its tutor and students would, and leaves the clock at the real time. */
export async function seed(
  { app }: Running,
  clock: SteppingClock,
  calendar: Calendar,
  { stopping, print }: { stopping: AbortSignal; print: (line: string) => void },
): Promise<SignIn> {
  const parts = app.get<Parts>(PARTS);
  const mailbox = parts.mailer as LocalMailbox;
  const site = new Site(app.getHttpServer());
  const signIn = { email: tutor.email, password: readablePassword() };
  await site.auth('sign-up/email', { ...signIn, name: tutor.fullName, timeZone: calendar.zone });
  await site.follow(firstLink((await newestMailTo(mailbox, tutor.email)).text));
  await site.auth('sign-in/email', signIn);

  const classroom = new Classroom(site, mailbox);
  const travel = new TimeTravel(parts, clock, stopping);
  let week = 0;
  for (const [at, steps] of termSteps(calendar)) {
    stopping.throwIfAborted();
    await travel.to(at);
    while (week < calendar.weekOf(at)) print(`  Week ${++week} of ${WEEKS}`);
    await Promise.all(steps.map(({ take }) => take(classroom)));
  }
  await travel.toPresent();
  return signIn;
}

/** Such as `kemu-dafo-riza-tolu`: 49 bits, and easy to type. */
function readablePassword(): string {
  const oneOf = (letters: string): string => letters.charAt(randomInt(letters.length));
  const syllable = (): string => oneOf('bdfgklmnprstvz') + oneOf('aeiou');
  return Array.from({ length: 4 }, () => syllable() + syllable()).join('-');
}
