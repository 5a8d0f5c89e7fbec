sources += files(
  'answer.c',
  'grade_batch.c',
  'marking.c',
  'question.c',
)
