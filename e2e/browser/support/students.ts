import { uniqueAddress } from '@chalkpost/testing';
import { create, homework, inDays } from './classroom';
import { test as base } from './fixtures';
import { phone } from './screen-check';

export const test = base.extend({
  /** Sends homework to a new student. */
  assign: ({ teacherPage, mailTo }, use) =>
    use(async (fullName, quick = {}) => {
      const [email, guardianEmail] = [uniqueAddress('student'), uniqueAddress('guardian')];
      const personId = await create(teacherPage, '/people', { fullName, email, guardianEmail });
      const id = await create(teacherPage, '/instances', {
        personId,
        quick: { ...homework, ...quick },
        dueDate: inDays(5),
      });
      return {
        id,
        mail: await mailTo(email),
        copy: await mailTo(guardianEmail),
        act: (action, data = {}) =>
          create(teacherPage, `/instances/${id}/recipients/${personId}/${action}`, data),
      };
    }),

  openPhone: async ({ browser, consoleWatch }, use) => {
    const contexts = [];
    await use(async (options = {}) => {
      const context = await browser.newContext({ viewport: phone, ...options });
      contexts.push(context);
      consoleWatch.watch(context);
      return context.newPage();
    });
    for (const context of contexts) await context.close();
  },
});
