import { useNavigation, type Entry } from '../frame/use-navigation';
import type { Option } from './option-row';

/** The navigation entries of all apps in which each typed word starts a word. With nothing typed, all of them. */
export function useCommands(text: string): Option[] {
  const actions = [
    ...useNavigation('primary'),
    ...useNavigation('quick-actions'),
    ...useNavigation('command'),
  ];
  const pages = [
    ...useNavigation('sidebar'),
    ...useNavigation('account-menu'),
    ...useNavigation('dashboard-header'),
  ];
  const all = [...actions.map(as('Command')), ...pages.map(as('Page'))];
  const typed = wordsOf(text);
  const isExact = ({ label }: Option) => wordsOf(label).join() === typed.join();

  return all
    .filter((option) => option === all.find(({ to }) => to === option.to))
    .filter(({ label }) => typed.every((start) => wordsOf(label).some((word) => word.startsWith(start))))
    .sort((one, other) => Number(isExact(other)) - Number(isExact(one)));
}

function as(sort: string) {
  return ({ to, label, icon }: Entry): Option => ({ to, label, icon, sort });
}

function wordsOf(text: string) {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().split(/\s+/).filter(Boolean);
}
