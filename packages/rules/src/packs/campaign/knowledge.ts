// What the campaign's two fields of Knowledge share.
import type { Skill, Task } from '../../declaration.ts';

export const knowledge = {
  ability: 'int',
  untrained: 10,
  time: 'No action',
  retry: 'No: you know it or you do not.',
  words: { success: 'You know the answer.', failure: 'Nothing comes to mind.' },
  usual: 'question',
} satisfies Partial<Skill>;

/** The examples, if any, are of an easy, a basic and a tough question. */
export function question(summary: string, examples: string[] = []): Task {
  const grades = [
    { id: 'easy', label: 'Easy', dc: 10 },
    { id: 'basic', label: 'Basic', dc: 15 },
    { id: 'tough', label: 'Tough', dc: 20 },
    { id: 'very-tough', label: 'Very tough', dc: 25 },
    { id: 'toughest', label: 'Toughest', dc: 30 },
  ];
  return {
    id: 'question',
    name: 'Answer a question',
    summary,
    subject: 'Question',
    once: 'subject',
    inputs: [
      {
        kind: 'choice',
        id: 'difficulty',
        label: 'Question',
        main: true,
        secret: true,
        options: grades.map((grade, index) =>
          examples[index] ? { ...grade, label: `${grade.label}: ${examples[index]}` } : grade,
        ),
      },
    ],
  };
}
