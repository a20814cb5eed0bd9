import { Activity, BookOpen, LayoutDashboard, User, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { NavLink } from 'react-router';
import styles from './navigation.module.css';

const entries = [
  { to: '/', label: 'Dashboard', icon: LayoutDashboard },
  { to: '/homework', label: 'Homework', icon: BookOpen },
  { to: '/people', label: 'People', icon: User },
  { to: '/groups', label: 'Groups', icon: Users },
  { to: '/activity', label: 'Activity', icon: Activity },
];

interface NavigationProps {
  iconsOnly?: boolean;
  onNavigate?: () => void;
}

export function Navigation({ iconsOnly, onNavigate }: NavigationProps): ReactNode {
  return (
    <nav aria-label="Main" className={styles.navigation}>
      {entries.map(({ to, label, icon: Icon }) => (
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
  );
}
