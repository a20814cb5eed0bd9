import type { ReactNode } from 'react';
import { Link } from 'react-router';
import styles from './frame.module.css';
import logo from './logo.svg';

export function Brand(): ReactNode {
  return (
    <Link to="/" className={styles.brand}>
      <img src={logo} alt="" width={28} height={28} />
      Chalkpost
    </Link>
  );
}
