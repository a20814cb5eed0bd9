interface Rule {
  validate: (value: string) => true | string;
}

/** The server's limits, in characters. */
export const maxLength = { name: 100, title: 200, text: 50_000 };

/** Too long a text is refused and not cut, as a `maxlength` attribute would silently do to a paste. */
export function requiredText(missing: string, limit: number): Rule {
  return {
    validate: (value) => {
      if (!value.trim()) return missing;
      return value.length <= limit || `This cannot exceed ${limit.toLocaleString('en')} characters`;
    },
  };
}

export const emailRule: Rule = {
  validate: (value) => {
    if (!value.trim()) return 'Email is required';
    return /^[^\s@]+@[^\s@]+\.[^\s@]+$/.test(value.trim()) || 'Please enter a valid email address';
  },
};
