import { rotatedSize, type PageSize, type Rotation } from '@chalkpost/contract';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import styles from './annotating.module.css';
import type { PageImage } from './opening/opened-file';

interface RotatedImageProps {
  image: PageImage;
  size: PageSize;
  rotation: Rotation;
  label: string;
}

/** Fills its parent, which has the shape of the rotated page. */
export function RotatedImage({ image, size, rotation, label }: RotatedImageProps): ReactNode {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    image.setAttribute('role', 'img');
    image.setAttribute('aria-label', label);
    holder.current?.replaceChildren(image);
  }, [image, label]);
  const shown = rotatedSize(size, rotation);
  const style = {
    width: `${(size.width / shown.width) * 100}%`,
    height: `${(size.height / shown.height) * 100}%`,
    rotate: `${rotation}deg`,
  };
  return <div ref={holder} className={styles.image} style={style} />;
}
