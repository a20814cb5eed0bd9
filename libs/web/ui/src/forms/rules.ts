import { formatCount, isLongerThan, tidied } from '@chalkpost/contract';

interface Rule {
  validate: (value: string) => true | string;
}

/** Too long a text is refused and not cut, as a `maxlength` attribute would silently do to a paste. */
export function limitedText(limit: number, subject = 'This'): Rule {
  return {
    validate: (value) =>
      !isLongerThan(tidied(value, limit), limit) ||
      `${subject} cannot exceed ${formatCount(limit)} characters`,
  };
}

export function requiredText(missing: string, limit: number): Rule {
  return { validate: (value) => (value.trim() ? limitedText(limit).validate(value) : missing) };
}

export const emailRule: Rule = {
  validate: (value) => {
    if (!value.trim()) return 'Email is required';
    return /^[^\s@]+@[^\s@]+\.[^\s@]+$/.test(value.trim()) || 'Please enter a valid email address';
  },
};
