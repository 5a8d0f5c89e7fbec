sources += files(
  'attempt.c',
  'cycle_cover.c',
  'frontier.c',
  'judge.c',
  'listing.c',
  'merge.c',
  'proof.c',
  'tour.c',
)
