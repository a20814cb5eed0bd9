import type { ReactNode } from 'react';
import { NavLink } from 'react-router';
import { BetaToggle } from './beta-toggle';
import styles from './navigation.module.css';
import { useNavigation } from './use-navigation';

interface NavigationProps {
  iconsOnly?: boolean;
  onNavigate?: () => void;
}

export function Navigation({ iconsOnly, onNavigate }: NavigationProps): ReactNode {
  const offered = useNavigation('sidebar');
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
