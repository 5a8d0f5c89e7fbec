sources += files(
  'answer.c',
  'grade.c',
  'grade_batch.c',
  'gradebook.c',
  'marking.c',
  'question.c',
  'submission.c',
  'written.c',
)
