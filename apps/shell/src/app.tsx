import type { ReactNode } from 'react';
import { useMatch, useRoutes } from 'react-router';
import { useArrival } from './frame/use-arrival';
import { forAnyone, forAuditors, forTeachers } from './own-parts';
import { RemotePage } from './remotes/remote-page';
import { ShellBoundary } from './remotes/shell-boundary';
import { Guard } from './session/guard';

const teacherPages = [...forTeachers, { path: '*', element: <RemotePage /> }];

export function App(): ReactNode {
  useArrival();
  if (useMatch('/audit')) return <ForAuditors />;
  return (
    <Guard
      forAnyone={[{ element: <ShellBoundary />, children: forAnyone }]}
      forTeachers={[{ element: <ShellBoundary />, children: teacherPages }]}
    />
  );
}

function ForAuditors() {
  return useRoutes([{ element: <ShellBoundary />, children: forAuditors }]);
}
