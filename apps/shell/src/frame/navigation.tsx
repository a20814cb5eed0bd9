import { useShell } from '@chalkpost/shell-contract';
import {
  Activity,
  BookOpen,
  ChartLine,
  History,
  Inbox,
  LayoutDashboard,
  Table,
  User,
  Users,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { NavLink } from 'react-router';
import { BetaToggle } from './beta-toggle';
import styles from './navigation.module.css';

const entries = [
  { to: '/', label: 'Dashboard', icon: LayoutDashboard },
  { to: '/homework', label: 'Homework', icon: BookOpen },
  { to: '/people', label: 'People', icon: User },
  { to: '/groups', label: 'Groups', icon: Users },
  { to: '/gradebook', label: 'Gradebook', icon: Table },
  { to: '/submissions', label: 'Submissions', icon: Inbox, inBeta: true },
  { to: '/activity', label: 'Activity', icon: Activity },
  { to: '/insights', label: 'Insights', icon: ChartLine },
  { to: '/history', label: 'History', icon: History },
];

interface NavigationProps {
  iconsOnly?: boolean;
  onNavigate?: () => void;
}

export function Navigation({ iconsOnly, onNavigate }: NavigationProps): ReactNode {
  const { beta } = useShell().session;
  const offered = entries.filter(({ inBeta }) => beta || !inBeta);
  return (
    <div className={styles.panel}>
      <nav aria-label="Main" className={styles.navigation}>
        {offered.map(({ to, label, icon: Icon }) => (
          <NavLink
            key={to}
            to={to}
            className={styles.entry}
            aria-label={label}
            title={iconsOnly ? label : undefined}
            onClick={onNavigate}
          >
            <Icon size={18} />
            {!iconsOnly && label}
          </NavLink>
        ))}
      </nav>
      <BetaToggle iconOnly={iconsOnly} />
    </div>
  );
}
