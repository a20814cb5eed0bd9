import { Loaded, Loading } from '@chalkpost/ui';
import { Activity, useEffect, useState, type ReactNode } from 'react';
import { matchPath, Navigate, useLocation, useRoutes, type Location, type RouteObject } from 'react-router';
import { signInAddress } from '../auth/return-address';
import styles from './guard.module.css';
import { useProfile, type Teacher } from './profile-query';
import { SignedIn } from './signed-in';

interface GuardProps {
  forAnyone: RouteObject[];
  forTeachers: RouteObject[];
}

interface Visit {
  teacher: Teacher;
  location: Location;
}

/** When a sign-in expires, the page is hidden and not dropped, so that it comes back with all that was typed. */
export function Guard({ forAnyone, forTeachers }: GuardProps): ReactNode {
  const query = useProfile();
  const location = useLocation();
  const [visit, setVisit] = useState<Visit>();

  const teacher = query.data;
  const atAuth = matchPath('/auth', location.pathname) !== null;
  const someoneElse = Boolean(teacher && visit && teacher.id !== visit.teacher.id);
  const admitted = teacher && !atAuth && !someoneElse;
  if (admitted && (visit?.teacher !== teacher || visit.location !== location))
    setVisit({ teacher, location });

  // A fresh page leaves nothing of the teacher before in memory, in the shell or in any remote.
  useEffect(() => {
    if (someoneElse) window.location.reload();
  }, [someoneElse]);

  if (someoneElse) return <Loading />;
  return (
    <>
      {atAuth && <Pages routes={forAnyone} location={location} />}
      {!atAuth && !teacher && (
        <main className={styles.waiting}>
          <Loaded query={query} failure="Chalkpost is not answering">
            {() => <Navigate to={signInAddress(location)} state={{ expired: Boolean(visit) }} replace />}
          </Loaded>
        </main>
      )}
      {visit && (
        <Activity mode={admitted ? 'visible' : 'hidden'}>
          <Pages
            routes={[{ element: <SignedIn profile={visit.teacher} />, children: forTeachers }]}
            location={visit.location}
          />
        </Activity>
      )}
    </>
  );
}

function Pages({ routes, location }: { routes: RouteObject[]; location: Location }) {
  return useRoutes(routes, location);
}
