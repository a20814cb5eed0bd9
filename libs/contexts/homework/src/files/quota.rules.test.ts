import { defaultPlans, unlimitedPlan } from '@chalkpost/contract';
import { quotaOf, refuseBeyondQuota } from './quota.rules';

const [MB, GB] = [1024 ** 2, 1024 ** 3];
const [free, trial, pro] = defaultPlans;

it('takes the plan’s limit under the operator’s, and the default where neither has one', () => {
  const gigabytes = (plan, setting?) => quotaOf(plan, setting).account / GB;
  expect([gigabytes(free), gigabytes(pro), gigabytes(unlimitedPlan)]).toEqual([5, 100, 50]);
  expect([gigabytes(free, 10 * GB), gigabytes(pro, 10 * GB)]).toEqual([5, 10]);
  expect(quotaOf(unlimitedPlan, Infinity)).toEqual({ account: Infinity, student: 5 * GB });
});

it('offers a larger plan only where the plan is the limit', () => {
  const full = (setting?) => () =>
    refuseBeyondQuota(quotaOf(free, setting), { account: 5 * GB, own: 0 }, 1, 'teacher');
  expect(full()).toThrow(expect.objectContaining({ code: 'plan-limit', details: { limit: 'storage' } }));
  expect(full(GB)).toThrow(expect.objectContaining({ code: 'storage-full' }));
});

it.each([trial, unlimitedPlan])('has room for 30 pupils with ten photos of 12 MB each, on $id', (plan) => {
  const others = { account: 299 * 12 * MB, own: 9 * 12 * MB };
  expect(() => refuseBeyondQuota(quotaOf(plan), others, 12 * MB, 'student')).not.toThrow();
});
