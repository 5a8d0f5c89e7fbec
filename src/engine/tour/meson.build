sources += files(
  'attempt.c',
  'cycle_cover.c',
  'judge.c',
  'listing.c',
  'merge.c',
  'proof.c',
  'sweep.c',
  'tour.c',
)
