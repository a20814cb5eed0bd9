import { click } from '@chalkpost/web-testing';
import { jest } from '@jest/globals';
import { render } from '@testing-library/react/pure';
import { Notices } from './notices';

it('runs a notice’s action, and dismisses the notice', async () => {
  const [run, dismiss] = [jest.fn(), jest.fn()];
  const notice = { id: 7, tone: 'success', message: 'Archived', action: { label: 'Undo', run } } as const;
  render(<Notices notices={[notice]} onDismiss={dismiss} />);
  await click('Undo');
  expect(run).toHaveBeenCalledTimes(1);
  expect(dismiss).toHaveBeenCalledWith(7);
});
