import type { Icon } from '@chalkpost/ui';
import styles from './drawn-icon.module.css';

/** An icon from a manifest. As a mask it takes the colour of the text, and nothing in its SVG can run. */
export function drawnIcon(svg: string): Icon {
  const maskImage = `url("data:image/svg+xml,${encodeURIComponent(svg)}")`;
  return function DrawnIcon({ size }) {
    return <span className={styles.icon} style={{ width: size, height: size, maskImage }} />;
  };
}
